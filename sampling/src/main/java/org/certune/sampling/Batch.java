package org.certune.sampling;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.loop.BatchController;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Readings;
import org.certune.core.loop.Status;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.sampling.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/**
 * Scenarios that advance together, one to a lane. A lane that fails stays in the batch at its resting values, so that
 * no controller or plant is ever given a number that is not finite.
 */
final class Batch {
    private final ClosedLoop loop;
    private final Signals signals;
    private final int lanes;
    private final int steps;
    private final Scenario[] scenarios;
    private final SamplePaths paths;

    /** What the controller is given. It may write on these, so the plant gets its own copies. */
    private final Readings readings;

    private final double[][] requested;
    private final double[][] applied;
    private final double[][] disturbances;
    private final Status[] statuses;

    /** {@code [lane][signal][step]}. */
    private final double[][][] values;

    private final long[][] statusCounts;
    private final @Nullable String[] failures;

    Batch(ClosedLoop loop, int first, int lanes) {
        this.loop = loop;
        this.lanes = lanes;
        signals = loop.plant().signals();
        steps = loop.scenarios().steps();
        List<Seed> seeds = IntStream.range(first, first + lanes)
                .mapToObj(loop.seed()::derive)
                .toList();
        scenarios = seeds.stream()
                .map(seed -> loop.scenarios().draw(seed, loop.law().preview()))
                .toArray(Scenario[]::new);
        double[][] rest = new double[signals.count()][lanes];
        values = new double[lanes][signals.count()][steps + 1];
        for (int lane = 0; lane < lanes; lane++) {
            for (int signal = 0; signal < rest.length; signal++) {
                rest[signal][lane] = scenarios[lane].rest()[signal];
                Arrays.fill(values[lane][signal], rest[signal][lane]);
            }
        }
        List<RandomGenerator> random =
                seeds.stream().map(seed -> seed.derive("plant").generator()).toList();
        paths = loop.plant()
                .dynamics()
                .paths(new PathStart(rest, random, steps, loop.scenarios().noisy()));
        readings = Readings.allocate(signals, loop.law().preview(), lanes);
        applied = new double[signals.inputs().size()][];
        Arrays.setAll(applied, input -> rest[signals.ofInput(input)].clone());
        requested = new double[applied.length][lanes];
        disturbances = new double[signals.disturbances().size()][lanes];
        statuses = new Status[lanes];
        statusCounts = new long[lanes][Status.values().length];
        failures = new @Nullable String[lanes];
    }

    /** Runs to the end, and returns false where the controller threw, which fails every lane. */
    boolean run() {
        BatchController controller = null;
        for (int step = 0; step < steps; step++) {
            sense(step);
            prepare(step);
            try {
                controller = controller == null ? loop.law().start(loop.plant(), lanes) : controller;
                controller.step(readings, requested, statuses);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
                IntStream.range(0, lanes).forEach(lane -> fail(lane, "the controller threw " + thrown));
                return false;
            }
            for (int lane = 0; lane < lanes; lane++) {
                actuate(lane, step);
            }
            paths.advance(applied, disturbances);
        }
        sense(steps);
        return true;
    }

    List<Rollout> rollouts() {
        return IntStream.range(0, lanes).mapToObj(this::rollout).toList();
    }

    private Rollout rollout(int lane) {
        for (int signal = signals.ofInput(0); signal < signals.count(); signal++) {
            values[lane][signal][steps] = values[lane][signal][steps - 1];
        }
        double[][] setpoints = Arrays.stream(scenarios[lane].setpoints())
                .map(course -> Arrays.copyOf(course, steps + 1))
                .toArray(double[][]::new);
        return new Rollout(
                new Trajectory(values[lane], setpoints, scenarios[lane].rest()),
                paths.leftData(lane).orElse(Outcomes.STAYED),
                statusCounts[lane],
                Optional.ofNullable(failures[lane]));
    }

    private void sense(int step) {
        double[][] outputs = readings.outputs();
        paths.read(outputs);
        for (int output = 0; output < outputs.length; output++) {
            for (int lane = 0; lane < lanes; lane++) {
                if (!Double.isFinite(outputs[output][lane])) {
                    fail(lane, "'" + signals.outputs().get(output) + "' overflowed");
                    outputs[output][lane] = scenarios[lane].rest()[output];
                }
                values[lane][output][step] = outputs[output][lane];
            }
        }
    }

    private void prepare(int step) {
        double[][][] setpoints = readings.setpoints();
        for (int lane = 0; lane < lanes; lane++) {
            for (int ahead = 0; ahead < setpoints.length; ahead++) {
                for (int output = 0; output < setpoints[ahead].length; output++) {
                    setpoints[ahead][output][lane] = scenarios[lane].setpoints()[output][step + ahead];
                }
            }
            for (int d = 0; d < disturbances.length; d++) {
                double value = scenarios[lane].disturbances()[d][step];
                if (!Double.isFinite(value)) {
                    fail(
                            lane,
                            "the log has no value of '" + signals.disturbances().get(d) + "' to replay");
                    value = 0;
                }
                disturbances[d][lane] = value;
                readings.disturbances()[d][lane] = value;
                values[lane][signals.ofDisturbance(d)][step] = value;
            }
        }
        for (int input = 0; input < applied.length; input++) {
            System.arraycopy(applied[input], 0, requested[input], 0, lanes);
        }
        Arrays.fill(statuses, Status.FAILED);
    }

    private void actuate(int lane, int step) {
        Status status = Objects.requireNonNullElse(statuses[lane], Status.FAILED);
        if (failures[lane] == null) {
            statusCounts[lane][status.ordinal()]++;
        }
        if (status == Status.FAILED) {
            fail(lane, "the controller found no answer");
        }
        for (int input = 0; input < applied.length; input++) {
            if (!Double.isFinite(requested[input][lane])) {
                fail(lane, "the controller set '" + signals.inputs().get(input) + "' to " + requested[input][lane]);
            }
            if (failures[lane] == null) {
                applied[input][lane] = loop.plant().limits().get(input).clamp(requested[input][lane]);
            }
            values[lane][signals.ofInput(input)][step] = applied[input][lane];
        }
    }

    private void fail(int lane, String reason) {
        if (failures[lane] == null) {
            failures[lane] = reason;
        }
    }
}
