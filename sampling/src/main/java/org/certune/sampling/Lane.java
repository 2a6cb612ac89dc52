package org.certune.sampling;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.LinearLoop;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Status;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.Signals;
import org.certune.numerics.Tabulate;
import org.certune.sampling.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/** The record of one scenario in a batch. Once it has failed it holds its inputs and reads as if at rest. */
final class Lane {
    final Scenario scenario;
    private final Plant plant;
    private final Signals signals;
    private final int steps;

    /** {@code [signal][step]} as the controller knows them, and as the plant does. */
    private final double[][] seen;

    private final double[][] actual;
    private final long[] statusCounts = new long[Status.values().length];
    private @Nullable String failure;

    Lane(Plant plant, Scenario scenario, int steps) {
        this.plant = plant;
        this.signals = plant.signals();
        this.scenario = scenario;
        this.steps = steps;
        seen = new double[signals.count()][steps + 1];
        actual = new double[signals.count()][steps + 1];
        for (int signal = 0; signal < seen.length; signal++) {
            Arrays.fill(seen[signal], scenario.rest()[signal]);
            Arrays.fill(actual[signal], scenario.rest()[signal]);
        }
    }

    /** Records the plant's output, and returns what the sensor reads. */
    double sense(int output, int step, double value) {
        if (Double.isFinite(value)) {
            actual[output][step] = value;
            seen[output][step] = value + scenario.loads()[output][step];
        } else {
            fail("'" + signals.outputs().get(output) + "' overflowed");
        }
        return seen[output][step];
    }

    double disturbance(int disturbance, int step) {
        double value = scenario.disturbances()[disturbance][step];
        if (!Double.isFinite(value)) {
            fail("the log has no value of '" + signals.disturbances().get(disturbance) + "' to replay");
            value = 0;
        }
        seen[signals.ofDisturbance(disturbance)][step] = value;
        actual[signals.ofDisturbance(disturbance)][step] = value;
        return value;
    }

    /** The controller's output in the step before. */
    double lastCommand(int input, int step) {
        int signal = signals.ofInput(input);
        return step == 0 ? scenario.rest()[signal] : seen[signal][step - 1];
    }

    @SuppressWarnings("EnumOrdinal") // Outcomes counts steps by ordinal
    void count(@Nullable Status reported) {
        Status status = Objects.requireNonNullElse(reported, Status.FAILED);
        if (failure == null) {
            statusCounts[status.ordinal()]++;
        }
        if (status == Status.FAILED) {
            fail("the controller found no answer");
        }
    }

    /** Records what the controller asks for, and returns what acts on the plant. */
    double actuate(int input, int step, double requested) {
        if (!Double.isFinite(requested)) {
            fail("the controller set '" + signals.inputs().get(input) + "' to " + requested);
        }
        int signal = signals.ofInput(input);
        seen[signal][step] = failure == null ? plant.limits().get(input).clamp(requested) : lastCommand(input, step);
        actual[signal][step] =
                scenario.actuators().get(input).move(seen[signal][step]) + scenario.loads()[signal][step];
        return actual[signal][step];
    }

    void fail(String reason) {
        failure = failure == null ? reason : failure;
    }

    Rollout finish(OptionalInt leftBy, double excursion, Supplier<List<LinearLoop>> linear) {
        for (int signal = signals.ofInput(0); signal < signals.count(); signal++) {
            seen[signal][steps] = seen[signal][steps - 1];
        }
        double[][] setpoints = Tabulate.rows(scenario.setpoints(), course -> Arrays.copyOf(course, steps + 1));
        Set<Integer> moved = IntStream.range(0, signals.inputs().size())
                .filter(input -> moved(signals.ofInput(input)))
                .boxed()
                .collect(Collectors.toSet());
        Trajectory trajectory =
                new Trajectory(seen, setpoints, scenario.rest(), failure == null ? linear.get() : List.of());
        return new Rollout(trajectory, leftBy, excursion, statusCounts, moved, Optional.ofNullable(failure));
    }

    private boolean moved(int signal) {
        return Arrays.stream(actual[signal]).anyMatch(value -> value != scenario.rest()[signal]);
    }

    List<LinearLoop> linearize(ControlLaw law, Function<double[], LocalModel> sampled) {
        try {
            return new LoopLinearizer(plant, scenario, seen, actual).linearize(law, sampled);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
            fail("the loop could not be linearised: " + thrown);
            return List.of();
        }
    }
}
