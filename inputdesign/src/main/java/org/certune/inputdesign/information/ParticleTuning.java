package org.certune.inputdesign.information;

import java.util.HashMap;
import java.util.Map;
import org.certune.core.Seed;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.Variables;
import org.certune.numerics.Tabulate;

/**
 * Chooses the particles and the lag by pilot runs on common random numbers. Particles are added until the filters'
 * own error is about as large as the score itself, past which more experiments are the cheaper cure. The lag is
 * doubled until neither four times as much, nor an unlimited one, changes the criterion.
 */
final class ParticleTuning {
    /**
     * How pilot runs choose.
     *
     * @param particlesPerLag over a long memory few ancestors survive, and with fewer the estimate reads low
     * @param longest the steps of one pilot experiment, enough to show a plant's memory
     * @param steps in all the experiments of one pilot run, which make its comparisons good to about the tolerance
     * @param budgets all the pilot runs together get this many times the budget of one
     * @param scatter the most {@link Replicates#scatter} for each parameter, past which particles beat experiments
     * @param tolerance a change in the criterion that is too small to matter
     */
    private record Policy(
            int fewestParticles,
            int shortestLag,
            int particlesPerLag,
            int longest,
            int steps,
            int fewestExperiments,
            int budgets,
            double scatter,
            double tolerance) {}

    private static final Policy POLICY = new Policy(128, 4, 16, 2000, 6000, 6, 8, 0.4, 0.01);

    /**
     * What was chosen.
     *
     * @param settled false if the budget ran out while the filters were still too small
     * @param memoryPerParticle the lag that was needed over the particles, with which the estimate reads low
     */
    record Choice(FilterChoice filter, boolean settled, double memoryPerParticle) {}

    private final DesignObjective objective;
    private final double[][] signal;
    private final double cost;
    private final double budget;
    private final int experiments;
    private final Seed seed;
    private final ReplicateJob.Runner runner;
    private final Map<FilterChoice, Replicates> pilots = new HashMap<>();

    /** No pilot run takes much more than {@code budget}, unless the smallest does. */
    ParticleTuning(
            StateSpaceModel model,
            DesignObjective objective,
            double[][] signal,
            double budget,
            Seed seed,
            ReplicateJob.Runner runner) {
        this.budget = budget;

        this.objective = objective;
        this.signal = thinned(signal, model);
        this.cost = model.cost(signal);
        this.seed = seed;
        this.runner = runner;
        double affordable = POLICY.fewestExperiments * budget / leastWork(model, objective, signal);
        this.experiments = (int)
                Math.max(POLICY.fewestExperiments, Math.min(affordable, (double) POLICY.steps / this.signal[0].length));
    }

    /** Four stretches from across a long signal, since its parts may inform about different parameters. */
    private static double[][] thinned(double[][] signal, StateSpaceModel model) {
        int length = signal[0].length;
        int slowest = model.variables().outputs().stream()
                .mapToInt(Variables.Output::every)
                .max()
                .orElse(1);
        if (length / slowest <= POLICY.longest) {
            return signal;
        }
        int stretch = POLICY.longest / 4 * slowest;
        return Tabulate.rows(
                signal, input -> Tabulate.values(4 * stretch, t -> input[t / stretch * (length / 4) + t % stretch]));
    }

    /** The work of the smallest pilot run that there can be. */
    static double leastWork(StateSpaceModel model, DesignObjective objective, double[][] signal) {
        long batches = 2L
                * thinned(signal, model)[0].length
                * POLICY.fewestExperiments
                * objective.points().size();
        return new FilterChoice(model.cost(signal), POLICY.fewestParticles, 1)
                .particleWork(batches, objective.points().get(0).length);
    }

    Choice choose(EstimatorOptions options) {
        int particles = options.particles().orElse(POLICY.fewestParticles);
        int lag = options.lag().orElse(POLICY.shortestLag);
        while (true) {
            Replicates pilot = pilot(particles, lag);
            boolean enough = isEnough(pilot, particles);
            boolean hopeless = pilot.lost().stream()
                            .filter(lost -> lost.outcome() == Replicate.Outcome.UNDEFINED)
                            .count()
                    > pilot.all().size() / 2;
            if (!enough
                    && canDouble(particles)
                    && !hopeless
                    && options.particles().isEmpty()) {
                particles *= 2;
            } else if (options.lag().isPresent() || !pilot.isFair()) {
                return new Choice(filter(particles, lag), enough, 0);
            } else if (pilots.values().stream().mapToDouble(Replicates::work).sum() > POLICY.budgets * budget) {
                // With no means to find the lag, an unlimited one is the safe choice: it costs only noise.
                return new Choice(filter(particles, objective.length()), false, (double) lag / particles);
            } else if (lag >= signal[0].length
                    || (agrees(pilot, pilot(particles, 4 * lag))
                            && agrees(pilot, pilot(particles, signal[0].length)))) {
                int chosen = Math.min(2 * lag, objective.length());
                while (options.particles().isEmpty()
                        && particles < POLICY.particlesPerLag * chosen
                        && canDouble(particles)) {
                    particles *= 2;
                }
                return new Choice(filter(particles, chosen), enough, (double) chosen / particles);
            } else {
                lag *= enough ? 2 : 4;
            }
        }
    }

    private boolean canDouble(int particles) {
        return 2 * plainWork(particles) <= budget && particles < EstimatorOptions.MOST_PARTICLES;
    }

    private boolean isEnough(Replicates pilot, int particles) {
        return pilot.lost().stream().noneMatch(lost -> lost.outcome() == Replicate.Outcome.COLLAPSED)
                && pilot.scatter() <= POLICY.scatter * objective.points().get(0).length
                && pilot.work() <= 3 * plainWork(particles);
    }

    private static boolean agrees(Replicates shorter, Replicates longer) {
        double noise = shorter.standardErrorAgainst(longer);
        return Double.isInfinite(noise)
                ? Double.isFinite(shorter.score())
                : Math.abs(shorter.score() - longer.score()) <= POLICY.tolerance + 2.5 * noise;
    }

    /** The work of a pilot run that draws one batch at every step. */
    private double plainWork(int particles) {
        return filter(particles, 1)
                .particleWork(
                        2L * signal[0].length * experiments * objective.points().size(),
                        objective.points().get(0).length);
    }

    private Replicates pilot(int particles, int lag) {
        return pilots.computeIfAbsent(
                filter(particles, Math.min(lag, signal[0].length)),
                filter -> Replicates.draw(filter, objective, signal, seed, 0, experiments, runner));
    }

    private FilterChoice filter(int particles, int lag) {
        return new FilterChoice(cost, particles, lag);
    }
}
