package org.certune.inputdesign.estimation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.NoOptions;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.design.StateSpaceModel;
import org.certune.inputdesign.criterion.LogDet;
import org.certune.inputdesign.estimation.Likelihood.Point;
import org.certune.inputdesign.filter.SigmaPointFilter;
import org.certune.inputdesign.information.DesignObjective;
import org.certune.inputdesign.information.EstimatorOptions;
import org.certune.inputdesign.information.FilterChoice;
import org.certune.inputdesign.information.MonteCarloInformation;
import org.certune.inputdesign.information.ReplicateJob;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * Finds the peak of a model's likelihood. It climbs from the first guesses and, where that fit is poor, from many other
 * starts. A Kalman filter does this where the noises are Gaussian; particles take over where the model is too far from
 * linear for it.
 */
record MaximumLikelihood(EstimatorOptions options, Seed seed, Progress progress) {
    /**
     * How the peak is sought.
     *
     * @param tolerance in log-likelihood; it leaves an error of a hundredth of a standard deviation
     * @param starts drawn in each round, of which the {@code climbs} most likely are climbed
     * @param spreads of each round's starts in z: guesses that are off by a factor of about 3, then about 12
     * @param iterations of particle scoring, each on fresh random numbers; the later half is averaged
     * @param pilotRows enough of a run to choose a filter on
     */
    private record Policy(
            double tolerance, int starts, int climbs, List<Double> spreads, int iterations, int pilotRows) {}

    private static final Policy POLICY = new Policy(5e-5, 64, 6, List.of(1.1, 2.5), 16, 500);

    /** The peak, the likelihood that it belongs to, and anything that the user should know. */
    record Peak(Likelihood likelihood, Point point, List<String> warnings) {}

    Peak find(Likelihood kalman) {
        StateSpaceModel model = kalman.model();
        double[] guesses = kalman.unknowns().guesses();
        Likelihood first = SigmaPointFilter.suits(model) ? kalman : kalman.with(chooseFilter(kalman, guesses), seed);
        Point best = search(first, guesses);
        InputException.require(
                best.isDefined(),
                "model.parameters",
                "the model is undefined on the data, or too far from them for its filter, at these guesses and all"
                        + " around them; check the formulas, the initial state and the units, or start from larger noise levels");
        List<String> warnings = new ArrayList<>();
        FilterChoice filter = chooseFilter(first, best.at());
        if (filter.usesParticles()) {
            Likelihood particles = first.with(filter, seed);
            Optional<Point> refined = averageScoring(particles, best.at());
            if (refined.isPresent()) {
                return new Peak(particles, refined.get(), warnings);
            }
            warnings.add("The model needs particles, and they were too noisy on these data, so the estimates are"
                    + " approximate. Raise estimator.effort or estimator.particles.");
        } else if (scoring(first).remaining(best) > 1) {
            warnings.add("The search stopped while the likelihood was still rising. Start again from these estimates.");
        }
        return new Peak(first, best, warnings);
    }

    private Point search(Likelihood likelihood, double[] guesses) {
        Point best = scoring(likelihood).climb(guesses);
        for (int round = 0; round < POLICY.spreads.size() && !isConvincing(likelihood, best); round++) {
            progress.advance("trying other starts", round, POLICY.spreads.size());
            List<double[]> starts = starts(likelihood, guesses, round);
            for (Point other : likelihood
                    .workers()
                    .map(starts.size(), k -> climbInStages(likelihood, starts.get(k), k % 2 == 0))) {
                // A gain that the data cannot tell from none is no reason to leave the guesses' own peak.
                best = other.value() > best.value() + 0.1 ? other : best;
            }
        }
        return withGuessedSigns(likelihood, best);
    }

    /** A false peak shows as residuals that fail, or as a parameter that has run to where it does nothing. */
    private static boolean isConvincing(Likelihood likelihood, Point point) {
        if (!point.isDefined()) {
            return false;
        }
        Uncertainty uncertainty = Uncertainty.of(likelihood, point, 1);
        return IntStream.range(0, point.at().length)
                        .allMatch(k -> uncertainty.deviation(k)
                                < likelihood.unknowns().get(k).slope(point.at()[k]))
                && Residuals.of(likelihood, point.at()).stream()
                        .noneMatch(output -> output.tooLarge() || output.correlated());
    }

    /** The guesses, then the most likely of many draws around them. */
    private List<double[]> starts(Likelihood likelihood, double[] guesses, int round) {
        RandomGenerator random = seed.derive("starts").derive(round).generator();
        List<double[]> draws = Stream.generate(() -> likelihood
                        .unknowns()
                        .moved(
                                guesses,
                                Tabulate.values(
                                        guesses.length, unused -> POLICY.spreads.get(round) * random.nextGaussian())))
                .limit(POLICY.starts)
                .toList();
        List<Double> values = likelihood.workers().map(draws.size(), k -> likelihood.value(draws.get(k)));
        Stream<double[]> likeliest =
                Statistics.ranking(draws.size(), k -> -values.get(k)).map(draws::get);
        return Stream.concat(Stream.of(guesses).limit(round == 0 ? 1 : 0), likeliest)
                .limit(POLICY.climbs)
                .toList();
    }

    /** A short stretch has fewer false peaks, since an error in a rate or a frequency has had less time to grow. */
    private Point climbInStages(Likelihood likelihood, double[] start, boolean staged) {
        double[] at = start;
        for (double share = 1.0 / 16; staged && share < 1; share *= 2) {
            at = new FisherScoring(likelihood.head(share), Set.of(), 1)
                    .climb(at)
                    .at();
        }
        return scoring(likelihood).climb(at);
    }

    /** A parameter that acts only through its square, as a noise level does, keeps the sign of its guess. */
    private static Point withGuessedSigns(Likelihood likelihood, Point point) {
        double[] at = point.at().clone();
        for (int k = 0; k < at.length && point.isDefined(); k++) {
            at[k] *= at[k] * likelihood.unknowns().get(k).guess() < 0 && likelihood.isEvenIn(k, at) ? -1 : 1;
        }
        return Arrays.equals(at, point.at()) ? point : likelihood.withDerivatives(at);
    }

    /** By simulated experiments at these values. The data get four times the particles that comparing signals needs. */
    private FilterChoice chooseFilter(Likelihood likelihood, double[] at) {
        double[][] signal = Collections.max(likelihood.runs(), Comparator.comparingInt(MeasuredRun::rows))
                .head(POLICY.pilotRows)
                .signal();
        DesignObjective objective = DesignObjective.at(
                new LogDet().create(new NoOptions()), likelihood.parameters(0, at), signal[0].length);
        ReplicateJob.Runner runner = ReplicateJob.Runner.local(likelihood.model(), likelihood.workers());
        FilterChoice pilot = new MonteCarloInformation(likelihood.model(), objective, options, runner)
                .pilot(signal, seed.derive("pilot"))
                .filter();
        return pilot.usesParticles()
                ? new FilterChoice(pilot.cost(), options.particles().orElse(4 * pilot.particles()), pilot.lag())
                : pilot;
    }

    /**
     * Scoring steps on a noisy gradient scatter around the peak, and their mean is near it (Polyak averaging). Empty if
     * the filter collapses, or if that mean is itself unsure by more than a third of a standard deviation.
     */
    private Optional<Point> averageScoring(Likelihood likelihood, double[] start) {
        int size = start.length;
        int kept = POLICY.iterations / 2;
        double[] at = start;
        double[] mean = new double[size];
        double[][] information = new double[size][size];
        double value = 0;
        double ofReadings = 0;
        double scatter = 0;
        for (int iteration = 0; iteration < POLICY.iterations; iteration++) {
            progress.advance("refining with particles", iteration, POLICY.iterations);
            Point point =
                    likelihood.with(likelihood.filter(), seed.derive(iteration)).withDerivatives(at);
            if (!point.isDefined()) {
                return Optional.empty();
            }
            double[] step = scoring(likelihood).step(point, FisherScoring.LARGEST_STEP / 2);
            at = likelihood.unknowns().moved(at, Tabulate.map(step, whole -> whole * 0.7));
            if (iteration >= POLICY.iterations - kept) {
                for (int k = 0; k < size; k++) {
                    mean[k] += at[k] / kept;
                    scatter += (at[k] - point.at()[k]) * point.gradient()[k] / (kept * size);
                    Vectors.addScaled(1.0 / kept, point.information()[k], information[k], 0, size);
                }
                value += point.value() / kept;
                ofReadings += point.ofReadings() / kept;
            }
        }
        return scatter / kept <= 1.0 / 9
                ? Optional.of(new Point(mean, value, ofReadings, new double[size], information))
                : Optional.empty();
    }

    private static FisherScoring scoring(Likelihood likelihood) {
        return new FisherScoring(likelihood, Set.of(), likelihood.filter().usesParticles() ? 0.5 : POLICY.tolerance);
    }
}
