package org.certune.sampling;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.LinearLaw;
import org.certune.core.loop.LinearLoop;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Status;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.Signals;
import org.certune.sampling.linear.SteadyState;
import org.certune.sampling.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/** The record of one scenario in a batch. Once it has failed it holds its inputs and reads as if at rest. */
final class Lane {
    /** The last part of a run, whose mean is the first guess at the loop's steady state. */
    private static final double SETTLED_SHARE = 0.2;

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

    Rollout finish(OptionalInt leftBy, Supplier<Optional<LinearLoop>> linear) {
        for (int signal = signals.ofInput(0); signal < signals.count(); signal++) {
            seen[signal][steps] = seen[signal][steps - 1];
        }
        double[][] setpoints = Arrays.stream(scenario.setpoints())
                .map(course -> Arrays.copyOf(course, steps + 1))
                .toArray(double[][]::new);
        Set<Integer> moved = IntStream.range(0, signals.inputs().size())
                .filter(input -> moved(signals.ofInput(input)))
                .boxed()
                .collect(Collectors.toSet());
        Trajectory trajectory =
                new Trajectory(seen, setpoints, scenario.rest(), failure == null ? linear.get() : Optional.empty());
        return new Rollout(trajectory, leftBy, statusCounts, moved, Optional.ofNullable(failure));
    }

    private boolean moved(int signal) {
        return Arrays.stream(actual[signal]).anyMatch(value -> value != scenario.rest()[signal]);
    }

    /** The loop at the steady state that holds the last set points, found from where the run ended. */
    Optional<LinearLoop> linearize(ControlLaw law, Function<double[], LocalModel> sampled) {
        int from = (int) ((1 - SETTLED_SHARE) * steps);
        double[] point = Stream.of(actual)
                .mapToDouble(
                        values -> Arrays.stream(values, from, steps).average().orElseThrow())
                .toArray();
        double[] known = Stream.of(seen)
                .mapToDouble(
                        values -> Arrays.stream(values, from, steps).average().orElseThrow())
                .toArray();
        Map<Integer, Interval> free = new HashMap<>();
        for (int output = 0; output < signals.outputs().size(); output++) {
            if (plant.tracked().contains(output)) {
                known[output] = scenario.setpoints()[output][steps];
                point[output] = known[output] - scenario.loads()[output][steps];
            } else {
                free.put(output, Interval.UNBOUNDED);
            }
        }
        Optional<LinearLaw> controller = law.linear(plant, known);
        if (controller.isEmpty()) {
            fail("the controller has no linear form here");
            return Optional.empty();
        }
        IntStream.range(0, signals.inputs().size())
                .filter(controller.get()::drives)
                .forEach(input -> {
                    int signal = signals.ofInput(input);
                    Interval limits = plant.limits().get(input);
                    free.put(
                            signal,
                            new Interval(
                                    Math.min(limits.low(), point[signal]), Math.max(limits.high(), point[signal])));
                });
        LocalModel model = SteadyState.settle(sampled, point, free);
        for (double[][] slopes : model.slopes()) {
            for (int input = 0; input < signals.inputs().size(); input++) {
                slopes[signals.ofInput(input)] =
                        scenario.actuators().get(input).slopesOfCommand(slopes[signals.ofInput(input)]);
            }
        }
        return Optional.of(new LinearLoop(model, controller.get()));
    }
}
