package org.certune.inputdesign.estimation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.design.StateSpaceModel;
import org.certune.inputdesign.estimation.Likelihood.Point;
import org.certune.inputdesign.estimation.ModelFit.ParameterEstimate;
import org.certune.inputdesign.filter.ModelSimulation;
import org.certune.inputdesign.information.EstimatorOptions;
import org.certune.inputdesign.information.FilterChoice;
import org.certune.inputdesign.information.Identifiability;
import org.certune.numerics.Tabulate;

/** Estimates a model's parameters from measured runs, by maximum likelihood. The nominal values are the first guesses. */
public record ParameterEstimation(StateSpaceModel model, EstimationOptions options, EstimatorOptions filters) {
    public ModelFit fit(List<MeasuredRun> runs, Seed seed, Workers workers, Progress progress) {
        InputException.require(
                runs.stream().flatMap(run -> Arrays.stream(run.readings())).anyMatch(ModelSimulation::anyKnown),
                "data.outputs",
                "the data hold no reading of the model's outputs");
        Unknowns unknowns = Unknowns.of(model, runs, options);
        MaximumLikelihood.Peak peak = new MaximumLikelihood(filters, seed, progress)
                .find(new Likelihood(model, runs, unknowns, FilterChoice.kalman(0), seed, workers));
        Likelihood likelihood = peak.likelihood();
        Point point = peak.point();
        List<Residuals> residuals = Residuals.of(likelihood, point.at());
        // A Kalman filter's residuals need not be white where the model needs particles.
        List<Residuals> tested = likelihood.filter().usesParticles() ? List.of() : residuals;
        double varianceFactor =
                tested.stream().mapToDouble(Residuals::varianceFactor).max().orElse(1);
        Uncertainty uncertainty = Uncertainty.of(likelihood, point, varianceFactor);

        List<String> warnings = new ArrayList<>(peak.warnings());
        new Identifiability(
                        unknowns.names(), at -> likelihood.withDerivatives(at).information())
                .explain(point.information(), point.at())
                .ifPresent(warnings::add);
        tested.forEach(output -> misfit(output, varianceFactor).ifPresent(warnings::add));
        IntStream.range(0, unknowns.size())
                .filter(k -> point.at()[k] == unknowns.get(k).bounds().low()
                        || point.at()[k] == unknowns.get(k).bounds().high())
                .forEach(k ->
                        warnings.add(unknowns.get(k).name() + " is at its bound; the data would take it further."));
        List<ParameterEstimate> estimates = workers.map(unknowns.size(), k -> estimate(uncertainty, k));
        double[][] correlations = uncertainty.correlations();
        double[][] information =
                Tabulate.rows(point.information(), row -> Tabulate.map(row, value -> value / varianceFactor));
        return new ModelFit(
                estimates,
                correlations,
                NextExperiment.of(unknowns, estimates, correlations, information),
                point.ofReadings(),
                likelihood.filter().usesParticles()
                        ? "a particle filter of " + likelihood.filter().particles() + " particles"
                        : "a Kalman filter",
                residuals,
                warnings);
    }

    private static ParameterEstimate estimate(Uncertainty uncertainty, int k) {
        Unknowns.Unknown unknown = uncertainty.likelihood().unknowns().get(k);
        double[] at = uncertainty.peak().at();
        if (!uncertainty.spectrum().identifies(k)) {
            return new ParameterEstimate(unknown.name(), at[k], Double.NaN, unknown.bounds(), false);
        }
        boolean skewed = !uncertainty.isQuadratic(k);
        Interval interval = skewed ? uncertainty.profile(k) : uncertainty.symmetric(k);
        if (interval.contains(0) && uncertainty.likelihood().isEvenIn(k, at)) {
            interval = at[k] < 0 ? new Interval(interval.low(), 0) : new Interval(0, interval.high());
        }
        return new ParameterEstimate(unknown.name(), at[k], uncertainty.deviation(k), interval, skewed);
    }

    private static Optional<String> misfit(Residuals residuals, double varianceFactor) {
        String widened = " Standard deviations and intervals are widened " + Numbers.brief(Math.sqrt(varianceFactor))
                + " times for this, but the estimates may be biased too.";
        if (residuals.correlated()) {
            return Optional.of(
                    "The model does not explain " + residuals.output() + ": its residuals are correlated in time."
                            + " Look for a missing state, dead time or load, or a wrong initial state, or give a state some noise."
                            + widened);
        }
        return Optional.of("The residuals of " + residuals.output() + " are "
                        + Numbers.brief(residuals.rmse(residuals.predicted()))
                        + ", more than the model's noise allows. Make its noiseSd a parameter." + widened)
                .filter(unused -> residuals.tooLarge());
    }
}
