package org.certune.inputdesign.information;

import java.util.Arrays;
import org.certune.core.Seed;
import org.certune.core.design.Parameter;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.Variables;
import org.certune.inputdesign.filter.SigmaPointFilter;
import org.certune.inputdesign.filter.TwinExperiment;
import org.certune.numerics.Columns;

/** The information that a {@link SigmaPointFilter} finds in one simulated experiment; exact for a linear model. */
final class KalmanEstimator {
    private KalmanEstimator() {}

    static Replicate replicate(
            StateSpaceModel model, FilterChoice choice, double[] parameters, double[][] signal, Seed seed) {
        double[] steps = Arrays.stream(parameters).map(Parameter::perturbation).toArray();
        SigmaPointFilter filter = new SigmaPointFilter(model, parameters, steps);
        TwinExperiment twin = new TwinExperiment(filter, model.variables().outputs(), seed.generator());
        int length = signal[0].length;
        double work = workPerStep(model.variables(), choice.cost());
        double[] inputs = new double[model.variables().inputs().size()];
        for (int step = 0; step < length; step++) {
            Columns.get(signal, step, inputs);
            if (!twin.advance(inputs)) {
                return Replicate.lost(Replicate.Outcome.UNDEFINED, step, work * (step + 1));
            }
            if (!twin.read()) {
                return Replicate.lost(Replicate.Outcome.COLLAPSED, step, work * (step + 1));
            }
        }
        double[] information =
                Arrays.stream(filter.information()).map(sum -> sum / length).toArray();
        return new Replicate(
                information,
                new double[information.length],
                twin.nonlinearity(),
                work * length,
                Replicate.Outcome.SOUND,
                0);
    }

    /** Roughly in nanoseconds: the model in every lane, slower as the batch outgrows the cache, then each filter's algebra. */
    private static double workPerStep(Variables variables, double cost) {
        int states = variables.states().size();
        int filters = variables.parameters().size() + 1;
        int lanes = filters * (2 * states + 1);
        return 0.35 * cost * (lanes + 24) * Math.max(1, lanes / 56.0)
                + filters * (20 + 1.5 * Math.pow(states + variables.outputs().size(), 3));
    }
}
