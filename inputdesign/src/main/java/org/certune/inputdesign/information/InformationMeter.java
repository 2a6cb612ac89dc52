package org.certune.inputdesign.information;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.design.StateSpaceModel;

/** Estimates the information of signals to a wanted precision, by whichever filter has the smaller error. */
public final class InformationMeter {
    /** The most work for one estimate, in rough nanoseconds. */
    private static final double BUDGET = 12e9;
    /** The criterion's error under a Kalman filter, for each parameter and each unit of misfit. */
    private static final double ERROR_PER_MISFIT = 8;
    /** The same under particle filters, for each step of lag per particle. */
    private static final double ERROR_PER_MEMORY = 0.05;
    /** Up to this misfit a Kalman filter ranks signals well enough for a search, and its singularities are real. */
    private static final double NEARLY_LINEAR = 0.02;
    /** Particles whose smallest pilot run is more work than this are too slow to search with. */
    private static final double SLOWEST_GAUGE = 5e8;
    /** Past this standard error the criterion is not given. */
    private static final double UNKNOWN = 0.3;

    private static final int FIRST_EXPERIMENTS = 16;
    /** A rare event in few steps could otherwise leave the standard error too small. */
    private static final int FEWEST_STEPS = 4000;

    private static final int MOST_EXPERIMENTS = 100_000;

    private final StateSpaceModel model;
    private final Goal goal;
    private final EstimatorOptions options;
    private final Workers workers;
    private final boolean kalmanAllowed;

    /** Experiments by one estimator, and how far off it may be whatever their number. */
    private record Attempt(Estimator estimator, Samples samples, double bias) {
        double error() {
            return Math.hypot(samples.standardError(), bias);
        }
    }

    public InformationMeter(StateSpaceModel model, Goal goal, EstimatorOptions options, Workers workers) {
        this.model = model;
        this.goal = goal;
        this.options = options;
        this.workers = workers;
        this.kalmanAllowed = options.method() != EstimatorOptions.Method.PARTICLE && KalmanEstimator.suits(model);
        InputException.require(
                kalmanAllowed || options.method() != EstimatorOptions.Method.KALMAN,
                "estimator.method",
                "a Kalman filter needs a model whose noises are all Gaussian; use auto");
    }

    /** The information of {@code [input][step]}. */
    public Estimate measure(double[][] signal, Seed seed) {
        Attempt attempt = attempt(signal, seed);
        Samples samples = attempt.samples();
        List<String> warnings = new ArrayList<>();
        Optional<String> singularity = samples.isFair()
                ? new Identifiability(
                                model.variables().parameterNames(), goal, at -> roughly(attempt, at, signal, seed))
                        .explain(samples.information())
                : Optional.empty();
        singularity.ifPresent(warnings::add);
        warnings.addAll(losses(samples));
        double error = attempt.error();
        boolean known = error <= UNKNOWN;
        if (!known && singularity.isEmpty()) {
            warnings.add("Cannot tell the criterion: " + doubt(attempt));
        } else if (known && error > 5 * options.precision()) {
            warnings.add("The criterion is known only to about " + Numbers.brief(error) + ": " + doubt(attempt));
        }
        return new Estimate(
                samples.information(),
                known ? samples.score() : Double.NaN,
                known ? error : Double.NaN,
                attempt.estimator().describe() + ", on " + samples.all().size() + " simulated experiments",
                warnings);
    }

    /** A cheap estimator with fixed settings, for comparing signals that are like this one. */
    public Gauge gauge(double[][] signal, Seed seed) {
        if (kalmanAllowed) {
            Estimator kalman = new KalmanEstimator(model, model.cost(signal));
            Samples samples = Samples.draw(kalman, goal, signal, seed, 0, 8, workers);
            if (options.method() == EstimatorOptions.Method.KALMAN
                    || (samples.isFair()
                            && (samples.misfit() <= NEARLY_LINEAR
                                    || ParticleTuning.leastWork(model, goal, signal)
                                            > SLOWEST_GAUGE * options.effort()))) {
                return new Gauge(kalman, samples);
            }
        }
        Estimator particle = tune(signal, seed, budget() / 64).estimator();
        return new Gauge(particle, Samples.draw(particle, goal, signal, seed, 0, 8, workers));
    }

    private Attempt attempt(double[][] signal, Seed seed) {
        if (!kalmanAllowed) {
            return byParticles(signal, seed, tune(signal, seed, budget() / 8), Double.POSITIVE_INFINITY);
        }
        Estimator estimator = new KalmanEstimator(model, model.cost(signal));
        // Its experiments are cheap, so it can afford to leave most of the precision to the misfit.
        Samples samples =
                refine(estimator, signal, seed, options.precision() / 2, budget() / 4, Double.POSITIVE_INFINITY);
        double bias = misfitError(samples);
        Attempt kalman = new Attempt(estimator, samples, bias);
        boolean close = bias <= options.precision()
                || (Double.isInfinite(samples.score()) && samples.misfit() <= NEARLY_LINEAR);
        if (options.method() == EstimatorOptions.Method.KALMAN || (samples.isFair() && close)) {
            return kalman;
        }
        // The nearer the Kalman filter already is, the less a better answer is worth.
        double pilotBudget = budget() / 8 * Math.min(1, bias / 0.1);
        if (kalman.error() <= 0.1 && ParticleTuning.leastWork(model, goal, signal) > pilotBudget) {
            return kalman;
        }
        ParticleTuning.Choice choice = tune(signal, seed, pilotBudget);
        if (!choice.settled() && kalman.error() <= 0.1) {
            return kalman;
        }
        Attempt particle = byParticles(signal, seed, choice, kalman.error());
        return kalman.error() < particle.error() ? kalman : particle;
    }

    private Attempt byParticles(double[][] signal, Seed seed, ParticleTuning.Choice choice, double rival) {
        Samples samples = refine(choice.estimator(), signal, seed, options.precision(), budget(), rival);
        double bias = ERROR_PER_MEMORY * goal.points().get(0).length * Math.min(1, choice.memoryPerParticle());
        return new Attempt(choice.estimator(), samples, bias);
    }

    private ParticleTuning.Choice tune(double[][] signal, Seed seed, double budget) {
        return new ParticleTuning(model, goal, signal, budget, seed.derive("pilot"), workers).choose(options);
    }

    /** Adds experiments until the precision is reached, the budget is spent, or the error {@code rival} is out of reach. */
    private Samples refine(
            Estimator estimator, double[][] signal, Seed seed, double precision, double budget, double rival) {
        int fewest = Math.max(FIRST_EXPERIMENTS, FEWEST_STEPS / signal[0].length);
        Samples samples = Samples.draw(estimator, goal, signal, seed, 0, 6, workers);
        while (true) {
            int done = samples.all().size();
            double shortfall = Math.pow(samples.standardError() / Math.max(precision, misfitError(samples) / 4), 2);
            boolean futile = done >= fewest
                    && (samples.lost().size() > done / 2
                            || samples.standardError() * Math.sqrt(samples.work() / budget) > rival
                            || (estimator instanceof KalmanEstimator && Double.isInfinite(shortfall)));
            double wanted = Math.max(fewest, shortfall > 1 ? done * Math.min(4, 1.1 * shortfall) : 0);
            int next = (int) Math.min(Math.ceil(wanted), Math.min(MOST_EXPERIMENTS, done * budget / samples.work()));
            if (futile || next <= done) {
                return samples;
            }
            samples = samples.and(Samples.draw(estimator, goal, signal, seed, done, next, workers));
        }
    }

    private double misfitError(Samples samples) {
        return ERROR_PER_MISFIT * goal.points().get(0).length * samples.misfit();
    }

    private double[][] roughly(Attempt attempt, double[] parameters, double[][] signal, Seed seed) {
        Goal there = Goal.at(goal.criterion(), parameters, goal.length());
        return there.matrix(
                Samples.draw(attempt.estimator(), there, signal, seed, 0, 4, workers)
                        .information(),
                0);
    }

    private static String doubt(Attempt attempt) {
        if (!attempt.samples().isFair()) {
            return "too many simulated experiments were lost.";
        }
        return attempt.estimator() instanceof KalmanEstimator
                        && attempt.bias() > attempt.samples().standardError()
                ? "the model is too far from linear for a Kalman filter. Raise estimator.effort, with estimator.method"
                        + " auto, so that particles can do better."
                : "the estimate is noisy, as it is when the information is nearly singular or a sensor very precise."
                        + " Use a richer input, or raise estimator.effort.";
    }

    private static List<String> losses(Samples samples) {
        Map<Sample.Outcome, List<Sample>> byOutcome = samples.lost().stream()
                .collect(Collectors.groupingBy(Sample::outcome, TreeMap::new, Collectors.toList()));
        List<String> warnings = new ArrayList<>();
        byOutcome.forEach((outcome, lost) ->
                warnings.add("In " + lost.size() + " of " + samples.all().size()
                        + " simulated experiments, which were left out, "
                        + (outcome == Sample.Outcome.UNDEFINED
                                ? "the model overflowed or became undefined (check its formulas and the size of the input)"
                                : "the filter collapsed (a sensor may be too precise for it; raise estimator.effort)")
                        + ", first at row "
                        + (1 + lost.stream().mapToInt(Sample::step).min().orElseThrow()) + "."));
        return warnings;
    }

    private double budget() {
        return BUDGET * options.effort();
    }
}
