package org.certune.inputdesign;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.core.InputException;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.design.Variables;
import org.certune.inputdesign.estimation.MeasuredRun;
import org.certune.inputdesign.estimation.NextExperiment;
import org.certune.inputdesign.information.DesignObjective;
import org.certune.inputdesign.information.EstimatorOptions;
import org.certune.inputdesign.information.InformationEstimate;
import org.certune.inputdesign.information.MonteCarloInformation;
import org.certune.inputdesign.information.ReplicateJob;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * An experiment of one length: what its input should make large, and the limits that it must keep.
 *
 * @param criterion the criterion's name
 */
public record DesignProblem(
        ExperimentOptions options,
        String criterion,
        DesignObjective objective,
        ReplicateJob.Runner runner,
        Workers workers) {
    /** A fit gives the parameters' values and, unless the study does, their ranges. Its information counts as earlier. */
    public static DesignProblem of(
            ExperimentOptions options,
            String criterion,
            Optional<NextExperiment> fit,
            int length,
            ReplicateJob.Runner runner,
            Workers workers) {
        InputException.require(
                length >= 1 && length <= MeasuredRun.MOST_SAMPLES,
                "length",
                "an experiment has 1 to " + MeasuredRun.MOST_SAMPLES + " samples");
        Variables variables = options.model().variables();
        int size = variables.parameters().size();
        double[] known = fit.map(found -> Tabulate.joined(Arrays.asList(found.information()), row -> row))
                .orElse(new double[size * size]);
        options.earlier()
                .standardDeviations()
                .forEach((name, deviation) ->
                        known[variables.parameter(name, "earlier.standardDeviations") * (size + 1)] +=
                                1 / (deviation * deviation));
        ParameterRanges robust = options.robust();
        boolean ranged = !robust.ranges().isEmpty();
        List<double[]> points = fit.filter(found -> !ranged)
                .map(NextExperiment::plausiblePoints)
                .orElseGet(() ->
                        robust.points(variables, fit.map(NextExperiment::values).orElse(variables.nominal())));
        DesignObjective objective = new DesignObjective(
                options.criterion(),
                points,
                ranged && robust.over() == ParameterRanges.Over.WORST,
                Tabulate.joined(points, point -> known),
                length);
        return new DesignProblem(options, criterion, objective, runner, workers);
    }

    /** The same, with the information of experiments that were made under these inputs, each {@code [input][step]}. */
    public DesignProblem after(List<double[][]> signals, Seed seed) {
        double[] earlier = objective.earlier().clone();
        for (int k = 0; k < signals.size(); k++) {
            double[][] signal = signals.get(k);
            DesignObjective alone = objective.with(new double[earlier.length], signal[0].length);
            InformationEstimate estimate = new MonteCarloInformation(
                            options.model(), alone, options.estimator(), runner)
                    .measure(signal, seed.derive("earlier").derive(k));
            InputException.require(
                    Arrays.stream(estimate.information()).allMatch(Double::isFinite),
                    "earlier",
                    "an earlier input cannot be scored. " + String.join(" ", estimate.warnings()));
            Vectors.addScaled(signal[0].length, estimate.information(), earlier, 0, earlier.length);
        }
        return new DesignProblem(options, criterion, objective.with(earlier, objective.length()), runner, workers);
    }

    /** Scores {@code [input][step]} to the study's precision. */
    public SignalAssessment assess(double[][] signal, Seed seed) {
        return assess(signal, seed, options.estimator(), Double.NaN);
    }

    /** {@code target} is the criterion to match, or NaN. */
    SignalAssessment assess(double[][] signal, Seed seed, EstimatorOptions estimator, double target) {
        LimitCheck limits = limits();
        InformationEstimate estimate = monteCarlo(estimator).measure(signal, seed.derive("information"));
        Optional<double[]> known = Optional.of(estimate.information()).filter(any -> estimate.isKnown());
        Map<String, SignalAssessment.ParameterError> parameters = new LinkedHashMap<>();
        for (String name : options.model().variables().parameterNames()) {
            int j = parameters.size();
            parameters.put(
                    name,
                    new SignalAssessment.ParameterError(
                            objective.points().get(0)[j],
                            known.map(own -> objective.standardDeviations(own)[j])));
        }
        double[] found = limits.forResult(signal, seed.derive("limits"));
        Map<String, Double> excesses = new LinkedHashMap<>();
        limits.names().forEach(name -> excesses.put(name, found[excesses.size()]));
        return new SignalAssessment(
                Optional.of(objective.matrix(estimate.information(), 0))
                        .filter(matrix -> Double.isFinite(matrix[0][0])),
                known.isPresent()
                        ? new SignalAssessment.Criterion(criterion, estimate.value(), estimate.standardError())
                        : new SignalAssessment.Criterion(criterion, null, null),
                parameters,
                excesses,
                Arrays.stream(found).allMatch(excess -> excess <= 0),
                known.map(own -> objective.lengthFactor(own, target)).filter(Double::isFinite),
                estimate.method(),
                estimate.warnings());
    }

    LimitCheck limits() {
        return new LimitCheck(options.model(), options.limits(), objective.points());
    }

    MonteCarloInformation monteCarlo(EstimatorOptions estimator) {
        return new MonteCarloInformation(options.model(), objective, estimator, runner);
    }

    /** How many values a family gives each input. */
    int holds() {
        return objective.length() / options.limits().dwell();
    }

    /** The samples that a family's signal stands for. */
    double[][] held(double[][] signal) {
        return options.limits().hold(signal, objective.length());
    }
}
