package org.certune.core.design;

import java.util.List;
import java.util.function.Function;

/**
 * A model written as its equations: one law for each state or output, independent given the arguments. It is
 * immutable, and neither keeps nor changes the arrays. The host takes the derivatives.
 */
public interface VectorModel {
    List<Law> initial();

    List<Law> transition(double[] states, double[] inputs);

    List<Law> observation(double[] states, double[] inputs);

    /** The batch form of the model that {@code at} builds from the values of the parameters. */
    static StateSpaceModel of(Variables variables, Function<double[], ? extends VectorModel> at) {
        return new LawModel(variables, at);
    }
}
