package org.certune.monitoring;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Guarantee;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.Log;
import org.certune.core.plant.Predictor;
import org.certune.numerics.Quantiles;
import org.certune.sampling.Case;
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
        return LocalRunner.run(on(plant), 0, scenarios, workers);
    }

    /** A few runs of the first case, with their linear forms where there are any. */
    List<Trajectory> sample(Dynamics plant) {
        Case first = loop.cases().get(0);
        return on(plant)
                .trajectories(
                        new Case(first.name(), first.scenarios(), Map.of(), loop.hasLinearForm()), 0, SAMPLE_RUNS);
    }

    private ClosedLoop on(Dynamics plant) {
        return new ClosedLoop(
                new Plant(plant, loop.plant().limits(), loop.plant().tracked()), loop.cases(), loop.law(), loop.seed());
    }

    /** Of the scenarios that fail to run, or go beyond a level. */
    double brokenShare(Outcomes outcomes) {
        double[] limits = limits();
        return (double) IntStream.range(0, outcomes.count())
                        .filter(scenario -> outcomes.failed(scenario)
                                || IntStream.range(0, limits.length)
                                        .anyMatch(m -> outcomes.values()[m][scenario] > limits[m]))
                        .count()
                / outcomes.count();
    }

    /** As a certificate counts: those too that leave the range of the log, where the emulator is a guess. */
    double badShare(Outcomes outcomes) {
        return (double) new Goal(limits(), guarantee).countBad(outcomes) / outcomes.count();
    }

    private double[] limits() {
        return promises.stream()
                .mapToDouble(promise -> promise.orient(promise.level))
                .toArray();
    }

    Map<String, Findings.Level> levels(Outcomes outcomes) {
        Map<String, Findings.Level> levels = new LinkedHashMap<>();
        for (Promise promise : promises) {
            double[] values = outcomes.values()[levels.size()];
            levels.put(
                    promise.measure,
                    new Findings.Level(
                            Optional.of(promise.level).filter(Double::isFinite),
                            promise.floor,
                            Optional.of(promise.orient(Quantiles.of(values).at(1 - guarantee.epsilon())))
                                    .filter(Double::isFinite),
                            (double) Arrays.stream(values)
                                            .filter(value -> value > promise.orient(promise.level))
                                            .count()
                                    / values.length));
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
}
