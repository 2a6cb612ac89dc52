package org.certune.inputdesign;

import java.util.Arrays;
import java.util.List;
import org.certune.core.InputException;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.design.DesignCriterion;
import org.certune.core.design.StateSpaceModel;
import org.certune.inputdesign.information.Estimate;
import org.certune.inputdesign.information.EstimatorOptions;
import org.certune.inputdesign.information.Goal;
import org.certune.inputdesign.information.InformationMeter;
import org.certune.numerics.Vectors;

/**
 * What is asked of an experiment, whatever its input.
 *
 * @param earlierSignals the inputs of experiments that were already made, each {@code [input][step]}
 * @param earlierInformation what else is known of the parameters, as an information matrix in all
 */
public record Experiment(
        StateSpaceModel model,
        DesignCriterion criterion,
        Robustness robustness,
        Limits limits,
        EstimatorOptions estimator,
        List<double[][]> earlierSignals,
        double[][] earlierInformation) {
    public static final int MOST_SAMPLES = 100_000;

    Goal goal(int length, Seed seed, Workers workers) {
        List<double[]> points = robustness.points(model.variables());
        double[] earlier = points.stream()
                .flatMap(point -> Arrays.stream(earlierInformation))
                .flatMapToDouble(Arrays::stream)
                .toArray();
        boolean worst = robustness.over() == Robustness.Over.WORST;
        for (int k = 0; k < earlierSignals.size(); k++) {
            double[][] signal = earlierSignals.get(k);
            Goal alone = new Goal(criterion, points, worst, new double[earlier.length], signal[0].length);
            Estimate estimate = new InformationMeter(model, alone, estimator, workers)
                    .measure(signal, seed.derive("earlier").derive(k));
            InputException.require(
                    Arrays.stream(estimate.information()).allMatch(Double::isFinite),
                    "earlier",
                    "an earlier input cannot be scored. " + String.join(" ", estimate.warnings()));
            Vectors.addScaled(signal[0].length, estimate.information(), earlier, 0, earlier.length);
        }
        return new Goal(criterion, points, worst, earlier, length);
    }
}
