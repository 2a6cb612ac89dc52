package org.certune.monitoring;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Guarantee;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.Log;
import org.certune.core.plant.Predictor;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.sampling.ClosedLoop;
import org.certune.sampling.LocalRunner;
import org.certune.systems.Margins;

/**
 * A certificate and all that it rests on, so that its test can be repeated on another plant.
 *
 * @param loop whose plant is the {@code emulator}
 * @param log from which that was learnt
 * @param promises one for each of the loop's measures, in order
 */
public record CertifiedLoop(ClosedLoop loop, Predictor emulator, Log log, List<Promise> promises, Guarantee guarantee) {
    private static final int SAMPLE_RUNS = 16;
    private static final int LEAST_SCENARIOS = 256;
    private static final int MOST_SCENARIOS = 10_000;

    /** Enough scenarios for this many to be expected to break a promise that is only just kept. */
    private static final int EXPECTED_BAD = 25;

    /** A loop whose sensitivity to a constant is below this has integral action. */
    private static final double NO_OFFSET = 0.01;

    /** A measure's level, which is +∞ for a margin with no limit. The loop's outcomes negate a {@code floor}. */
    public record Promise(String measure, boolean floor, double level) {
        double orient(double value) {
            return floor ? -value : value;
        }
    }

    /** Where the first scenario rests. */
    double[] rest() {
        return loop.cases().get(0).scenarios().draw(new Seed(0), 0).rest();
    }

    Outcomes run(Dynamics plant, Workers workers) {
        int scenarios = (int) Math.max(LEAST_SCENARIOS, Math.min(MOST_SCENARIOS, EXPECTED_BAD / guarantee.epsilon()));
        return LocalRunner.run(loop.on(plant), 0, scenarios, workers);
    }

    /** A few runs of the first case, with their linear forms where there are any. */
    List<Trajectory> sample(Dynamics plant) {

        return loop.on(plant).trajectories(loop.cases().get(0).unmeasured(loop.hasLinearForm()), 0, SAMPLE_RUNS);
    }

    /** Of the scenarios that fail to run, or go beyond a level. */
    double brokenShare(Outcomes outcomes) {
        Goal goal = goal();
        return (double) Statistics.count(outcomes.count(), s -> goal.broken(outcomes, s)) / outcomes.count();
    }

    /** As a certificate counts: those too that leave the range of the log, where the emulator is a guess. */
    double badShare(Outcomes outcomes) {
        return (double) goal().countBad(outcomes) / outcomes.count();
    }

    private Goal goal() {
        return new Goal(Tabulate.values(promises, promise -> promise.orient(promise.level)), guarantee);
    }

    Map<String, Findings.Level> levels(Outcomes outcomes) {
        Map<String, Findings.Level> levels = new LinkedHashMap<>();
        for (Promise promise : promises) {
            double[] values = outcomes.values()[levels.size()];
            double now = promise.orient(Quantiles.of(values).at(1 - guarantee.epsilon()));
            double broken = Statistics.count(values.length, s -> values[s] > promise.orient(promise.level));
            levels.put(
                    promise.measure,
                    new Findings.Level(finite(promise.level), promise.floor, finite(now), broken / values.length));
        }
        return levels;
    }

    /** The median over runs of Ms at the last set point; empty without a linear form. */
    static Optional<Double> maxSensitivity(List<Trajectory> runs) {
        double[] peaks = runs.stream()
                .filter(run -> !run.linear().isEmpty())
                .mapToDouble(run -> Margins.of(run.linear().get(run.linear().size() - 1))
                        .map(Margins::maxSensitivity)
                        .orElse(Double.POSITIVE_INFINITY))
                .toArray();
        return peaks.length == 0
                ? Optional.empty()
                : Optional.of(Quantiles.of(peaks).nearest(0.5));
    }

    /** Whether the linear form shows that a constant on a reading would leave an error. */
    static boolean leavesOffset(List<Trajectory> runs) {
        return runs.stream()
                .flatMap(run -> run.linear().stream())
                .limit(1)
                .flatMap(linear -> Margins.sensitivities(linear, new double[] {1e-7}).values().stream())
                .anyMatch(sensitivity -> sensitivity[0] > NO_OFFSET);
    }

    static Optional<Double> finite(double value) {
        return Optional.of(value).filter(Double::isFinite);
    }
}
