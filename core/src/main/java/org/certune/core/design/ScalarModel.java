package org.certune.core.design;

import java.util.List;
import java.util.function.Function;

/**
 * A {@link VectorModel} with one state x, one input u and one output y.
 *
 * <pre>{@code
 * record Tank(double leak, double drift, double noise) implements ScalarModel {
 *     public Law initial() { return Normal.of(1, 0.2); }
 *     public Law transition(double level, double inflow) { return Normal.of((1 - leak) * level + inflow, drift); }
 *     public Law observation(double level) { return Normal.of(level, noise); }
 * }
 * ScalarModel.of(List.of(new Parameter("leak", 0.1)), p -> new Tank(p[0], 0.05, 0.1));
 * }</pre>
 */
public interface ScalarModel {
    Law initial();

    Law transition(double state, double input);

    Law observation(double state);

    /** The batch form of the model that {@code at} builds from the values of the parameters. */
    static StateSpaceModel of(List<Parameter> parameters, Function<double[], ? extends ScalarModel> at) {
        Variables variables =
                new Variables(parameters, List.of("u"), List.of("x"), List.of(new Variables.Output("y", 1)));
        return VectorModel.of(variables, values -> asVector(at.apply(values)));
    }

    private static VectorModel asVector(ScalarModel model) {
        return new VectorModel() {
            @Override
            public List<Law> initial() {
                return List.of(model.initial());
            }

            @Override
            public List<Law> transition(double[] states, double[] inputs) {
                return List.of(model.transition(states[0], inputs[0]));
            }

            @Override
            public List<Law> observation(double[] states, double[] inputs) {
                return List.of(model.observation(states[0]));
            }
        };
    }
}
