package org.certune.emulator.model;

import java.util.Arrays;
import java.util.Objects;
import org.certune.emulator.gp.Expansion;
import org.certune.emulator.gp.FunctionPosterior;
import org.certune.emulator.gp.SparseProcess;
import org.certune.numerics.Columns;

/** One output's fit together with its factored posterior. It is immutable. */
public record OutputModel(OutputFit fit, FunctionPosterior posterior) {
    public static OutputModel of(OutputFit fit) {
        var exact = fit.exact();
        return new OutputModel(
                fit, exact != null ? exact.restore() : new SparseProcess(Objects.requireNonNull(fit.sparse())));
    }

    public OutputModel withWidening(double widening, double misfitMemory) {
        var widened = new OutputFit(
                fit.structure(),
                fit.incremental(),
                fit.coordinates(),
                fit.noise(),
                fit.step(),
                widening,
                misfitMemory,
                fit.exact(),
                fit.sparse());
        return new OutputModel(widened, posterior);
    }

    /** The same model with no uncertainty in its function, so that every draw is the mean. */
    public OutputModel certain() {
        return new OutputModel(fit, new Certain(posterior.mean()));
    }

    private record Certain(Expansion mean) implements FunctionPosterior {
        @Override
        public Draws draws(Request request) {
            Expansion.Evaluator function = mean.evaluator();
            return new Draws() {
                @Override
                public void evaluate(double[][] points, double[] values) {
                    Arrays.setAll(values, lane -> at(lane, Columns.get(points, lane, new double[points.length])));
                }

                @Override
                public double at(int lane, double[] point) {
                    return function.at(point, new double[point.length]);
                }
            };
        }
    }

    Transition transition(Baseline baseline) {
        return new Transition(
                baseline,
                fit.structure(),
                fit.incremental(),
                fit.coordinates(),
                posterior.mean().evaluator());
    }
}
