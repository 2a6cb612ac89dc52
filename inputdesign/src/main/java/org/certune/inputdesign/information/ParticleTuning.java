package org.certune.inputdesign.information;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.Variables;

/**
 * Chooses the particles and the lag by pilot runs on common random numbers. Particles are added until the filters'
 * own error is about as large as the score itself, past which more experiments are the cheaper cure. The lag is
 * doubled until neither four times as much, nor an unlimited one, changes the criterion.
 */
final class ParticleTuning {
    private static final int FEWEST_PARTICLES = 128;
    private static final int SHORTEST_LAG = 4;
    /** Over a long memory few ancestors survive, and the estimate reads low unless the particles grow with it. */
    private static final int PARTICLES_PER_LAG = 16;

    private static final int LONGEST_PILOT = 2000;
    private static final int PILOT_STEPS = 6000;
    private static final int FEWEST_PILOTS = 6;
    /** All the pilot runs together get this many times the budget of one. */
    private static final int MOST_PILOTS = 8;
    /** The most {@link Samples#scatter} for each parameter. */
    private static final double SCATTER = 0.4;
    /** A change in the criterion that is too small to matter. */
    private static final double TOLERANCE = 0.01;

    /**
     * What was chosen.
     *
     * @param settled false if the budget ran out while the filters were still too small
     * @param memoryPerParticle the lag that was needed over the particles, with which the estimate reads low
     */
    record Choice(ParticleEstimator estimator, boolean settled, double memoryPerParticle) {}

    private final StateSpaceModel model;
    private final Goal goal;
    private final double[][] signal;
    private final double cost;
    private final double budget;
    private final int experiments;
    private final Seed seed;
    private final Workers workers;
    private final Map<ParticleEstimator, Samples> pilots = new HashMap<>();

    /** No pilot run takes much more than {@code budget}, unless the smallest does. */
    ParticleTuning(StateSpaceModel model, Goal goal, double[][] signal, double budget, Seed seed, Workers workers) {
        this.budget = budget;
        this.model = model;
        this.goal = goal;
        this.signal = thinned(signal, model);
        this.cost = model.cost(signal);
        this.seed = seed;
        this.workers = workers;
        double affordable = FEWEST_PILOTS * budget / leastWork(model, goal, signal);
        this.experiments =
                (int) Math.max(FEWEST_PILOTS, Math.min(affordable, (double) PILOT_STEPS / this.signal[0].length));
    }

    /** Four stretches from across a long signal, since its parts may inform about different parameters. */
    private static double[][] thinned(double[][] signal, StateSpaceModel model) {
        int length = signal[0].length;
        int slowest = model.variables().outputs().stream()
                .mapToInt(Variables.Output::every)
                .max()
                .orElse(1);
        if (length / slowest <= LONGEST_PILOT) {
            return signal;
        }
        int stretch = LONGEST_PILOT / 4 * slowest;
        return Arrays.stream(signal)
                .map(input -> IntStream.range(0, 4 * stretch)
                        .mapToDouble(t -> input[t / stretch * (length / 4) + t % stretch])
                        .toArray())
                .toArray(double[][]::new);
    }

    /** The work of the smallest pilot run that there can be. */
    static double leastWork(StateSpaceModel model, Goal goal, double[][] signal) {
        long batches = 2L
                * thinned(signal, model)[0].length
                * FEWEST_PILOTS
                * goal.points().size();
        return new ParticleEstimator(model, model.cost(signal), FEWEST_PARTICLES, 1).work(batches);
    }

    Choice choose(EstimatorOptions options) {
        int particles = options.particles().orElse(FEWEST_PARTICLES);
        int lag = options.lag().orElse(SHORTEST_LAG);
        while (true) {
            Samples pilot = pilot(particles, lag);
            boolean enough = isEnough(pilot, particles);
            boolean hopeless = pilot.lost().stream()
                            .filter(lost -> lost.outcome() == Sample.Outcome.UNDEFINED)
                            .count()
                    > pilot.all().size() / 2;
            if (!enough
                    && canDouble(particles)
                    && !hopeless
                    && options.particles().isEmpty()) {
                particles *= 2;
            } else if (options.lag().isPresent() || !pilot.isFair()) {
                return new Choice(estimator(particles, lag), enough, 0);
            } else if (pilots.values().stream().mapToDouble(Samples::work).sum() > MOST_PILOTS * budget) {
                // With no means to find the lag, an unlimited one is the safe choice: it costs only noise.
                return new Choice(estimator(particles, goal.length()), false, (double) lag / particles);
            } else if (lag >= signal[0].length
                    || (agrees(pilot, pilot(particles, 4 * lag))
                            && agrees(pilot, pilot(particles, signal[0].length)))) {
                int chosen = Math.min(2 * lag, goal.length());
                while (options.particles().isEmpty()
                        && particles < PARTICLES_PER_LAG * chosen
                        && canDouble(particles)) {
                    particles *= 2;
                }
                return new Choice(estimator(particles, chosen), enough, (double) chosen / particles);
            } else {
                lag *= enough ? 2 : 4;
            }
        }
    }

    private boolean canDouble(int particles) {
        return 2 * plainWork(particles) <= budget && particles < EstimatorOptions.MOST_PARTICLES;
    }

    private boolean isEnough(Samples pilot, int particles) {
        return pilot.lost().stream().noneMatch(lost -> lost.outcome() == Sample.Outcome.COLLAPSED)
                && pilot.scatter() <= SCATTER * goal.points().get(0).length
                && pilot.work() <= 3 * plainWork(particles);
    }

    private static boolean agrees(Samples shorter, Samples longer) {
        double noise = shorter.standardErrorAgainst(longer);
        return Double.isInfinite(noise)
                ? Double.isFinite(shorter.score())
                : Math.abs(shorter.score() - longer.score()) <= TOLERANCE + 2.5 * noise;
    }

    /** The work of a pilot run that draws one batch at every step. */
    private double plainWork(int particles) {
        return estimator(particles, 1)
                .work(2L * signal[0].length * experiments * goal.points().size());
    }

    private Samples pilot(int particles, int lag) {
        return pilots.computeIfAbsent(
                estimator(particles, Math.min(lag, signal[0].length)),
                estimator -> Samples.draw(estimator, goal, signal, seed, 0, experiments, workers));
    }

    private ParticleEstimator estimator(int particles, int lag) {
        return new ParticleEstimator(model, cost, particles, lag);
    }
}
