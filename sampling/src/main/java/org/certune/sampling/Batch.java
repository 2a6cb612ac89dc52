package org.certune.sampling;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.certune.core.Seed;
import org.certune.core.loop.BatchController;
import org.certune.core.loop.LinearLoop;
import org.certune.core.loop.Readings;
import org.certune.core.loop.Status;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.numerics.Tabulate;
import org.certune.sampling.scenario.Scenarios;

/**
 * Scenarios that advance together through one case. A lane that fails stays in the batch, so that no controller or
 * plant is ever given a number that is not finite.
 */
final class Batch {
    private final ClosedLoop loop;
    private final Case test;
    private final Lane[] lanes;
    private final SamplePaths paths;

    /** What the controller is given. It may write on these, so the plant gets its own copies. */
    private final Readings readings;

    private final double[][] requested;
    private final Status[] statuses;
    private final double[][] acting;
    private final double[][] disturbances;

    Batch(ClosedLoop loop, Case test, int first, int count) {
        this.loop = loop;
        this.test = test;
        Signals signals = loop.plant().signals();
        Scenarios scenarios = test.scenarios();
        ScenarioOrder order = loop.order();
        List<Seed> seeds = Tabulate.list(count, i -> order.runSeed(loop.seed(), first + i));
        lanes = seeds.stream()
                .map(seed ->
                        new Lane(loop.plant(), scenarios.draw(seed, loop.law().preview()), scenarios.steps()))
                .toArray(Lane[]::new);
        double[][] rest = Tabulate.rows(
                signals.count(),
                signal -> Tabulate.values(lanes, lane -> lane.scenario.rest()[signal]));
        List<RandomGenerator> plants = Tabulate.list(
                count, i -> order.plantSeed(loop.seed(), first + i).generator());
        List<RandomGenerator> noise =
                seeds.stream().map(seed -> seed.derive("noise").generator()).toList();
        boolean whole = test.linearized() || loop.cases().size() > 1;
        paths = loop.plant()
                .dynamics()
                .paths(new PathStart(rest, plants, noise, scenarios.steps(), scenarios.noisy(), whole));
        readings = Readings.allocate(signals, loop.law().preview(), count);
        requested = new double[signals.inputs().size()][count];
        statuses = new Status[count];
        acting = new double[requested.length][count];
        disturbances = new double[signals.disturbances().size()][count];
    }

    /** Runs to the end, and returns false where the controller threw, which fails every lane. */
    boolean run() {
        int steps = test.scenarios().steps();
        BatchController controller = null;
        for (int step = 0; step < steps; step++) {
            sense(step);
            prepare(step);
            try {
                controller = controller == null ? loop.law().start(loop.plant(), lanes.length) : controller;
                controller.step(readings, requested, statuses);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
                Stream.of(lanes).forEach(lane -> lane.fail("the controller threw " + thrown));
                return false;
            }
            actuate(step);
        }
        sense(steps);
        return true;
    }

    List<Rollout> rollouts() {
        return Tabulate.list(
                lanes.length, i -> lanes[i].finish(paths.leftData(i), paths.excursion(i), () -> linear(i)));
    }

    private List<LinearLoop> linear(int lane) {
        return test.linearized() ? lanes[lane].linearize(loop.law(), point -> paths.linearize(lane, point)) : List.of();
    }

    private void sense(int step) {
        double[][] outputs = readings.outputs();
        paths.read(outputs);
        for (int output = 0; output < outputs.length; output++) {
            for (int i = 0; i < lanes.length; i++) {
                outputs[output][i] = lanes[i].sense(output, step, outputs[output][i]);
            }
        }
    }

    private void prepare(int step) {
        double[][][] setpoints = readings.setpoints();
        for (int i = 0; i < lanes.length; i++) {
            for (int ahead = 0; ahead < setpoints.length; ahead++) {
                for (int output = 0; output < setpoints[ahead].length; output++) {
                    setpoints[ahead][output][i] = lanes[i].scenario.setpoints()[output][step + ahead];
                }
            }
            for (int d = 0; d < disturbances.length; d++) {
                disturbances[d][i] = lanes[i].disturbance(d, step);
                readings.disturbances()[d][i] = disturbances[d][i];
            }
            for (int input = 0; input < requested.length; input++) {
                requested[input][i] = lanes[i].lastCommand(input, step);
            }
        }
        Arrays.fill(statuses, Status.FAILED);
    }

    private void actuate(int step) {
        for (int i = 0; i < lanes.length; i++) {
            lanes[i].count(statuses[i]);
            for (int input = 0; input < acting.length; input++) {
                acting[input][i] = lanes[i].actuate(input, step, requested[input][i]);
            }
        }
        paths.advance(acting, disturbances);
    }
}
