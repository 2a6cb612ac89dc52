package org.certune.inputdesign;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.certune.core.InputException;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.inputdesign.information.Estimate;
import org.certune.inputdesign.information.EstimatorOptions;
import org.certune.inputdesign.information.Goal;
import org.certune.inputdesign.information.InformationMeter;

/** Scores whole signals of one length, with care. */
public final class Judge {
    final Experiment experiment;
    final Goal goal;
    final LimitCheck limits;
    final Workers workers;

    public Judge(Experiment experiment, int length, Seed seed, Workers workers) {
        InputException.require(
                length >= 1 && length <= Experiment.MOST_SAMPLES,
                "length",
                "an experiment has 1 to " + Experiment.MOST_SAMPLES + " samples");
        this.experiment = experiment;
        this.goal = experiment.goal(length, seed, workers);
        this.limits = new LimitCheck(experiment.model(), experiment.limits(), goal.points());
        this.workers = workers;
    }

    /** Scores {@code [input][step]}. */
    public Assessment assess(double[][] signal, Seed seed) {
        return assess(signal, seed, experiment.estimator());
    }

    Assessment assess(double[][] signal, Seed seed, EstimatorOptions options) {
        Estimate estimate = meter(options).measure(signal, seed.derive("information"));
        double[] deviations = estimate.isKnown()
                ? goal.standardDeviations(estimate.information())
                : Arrays.stream(goal.points().get(0)).map(value -> Double.NaN).toArray();
        double[] found = limits.forResult(signal, seed.derive("limits"));
        Map<String, Double> excesses = new LinkedHashMap<>();
        limits.names().forEach(name -> excesses.put(name, found[excesses.size()]));
        return new Assessment(signal, estimate, goal.matrix(estimate.information(), 0), deviations, excesses);
    }

    InformationMeter meter(EstimatorOptions options) {
        return new InformationMeter(experiment.model(), goal, options, workers);
    }
}
