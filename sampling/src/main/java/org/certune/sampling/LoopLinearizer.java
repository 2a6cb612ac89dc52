package org.certune.sampling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.LinearLaw;
import org.certune.core.loop.LinearLoop;
import org.certune.core.loop.Plant;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.Signals;
import org.certune.sampling.scenario.Scenario;
import org.certune.systems.OperatingPoint;

/**
 * Linearises one finished run at each set point that it held, and at the ends of each disturbance's course.
 *
 * @param seen {@code [signal][step]} as the controller knew them
 * @param actual the same as the plant did
 */
record LoopLinearizer(Plant plant, Scenario scenario, double[][] seen, double[][] actual) {
    /** The last part of a stretch, whose mean is the first guess at its steady state. */
    private static final double SETTLED_SHARE = 0.2;

    /** Of more set points than this, only the last and each output's highest and lowest are looked at. */
    private static final int MOST = 8;

    /** A disturbance is looked at this many times in a run, so a value that lasts for such a part of it is not missed. */
    private static final int PARTS = 10;

    /** Values of a disturbance that differ by less than this share of its span count as one. */
    private static final double ALIKE = 0.05;

    private static final double ROUNDING = 1e-9;

    /** Steps {@code from} to {@code to}, exclusive, over which no set point moves. */
    private record Stretch(int from, int to) {}

    /** The set point that was held last comes last. It throws where the controller has no linear form. */
    List<LinearLoop> linearize(ControlLaw law, Function<double[], LocalModel> sampled) {
        return withDisturbances(stretches()).stream()
                .map(stretch -> linearize(stretch, law, sampled))
                .toList();
    }

    private List<Stretch> stretches() {
        int steps = seen[0].length - 1;
        Map<List<Double>, Stretch> bySetpoints = new LinkedHashMap<>();
        for (int from = 0, to = 1; to <= steps; to++) {
            if (to == steps || moves(to)) {
                bySetpoints.remove(setpointsAt(from));
                bySetpoints.put(setpointsAt(from), new Stretch(from, to));
                from = to;
            }
        }
        List<Stretch> all = List.copyOf(bySetpoints.values());
        if (all.size() <= MOST) {
            return all;
        }
        Stream<Stretch> extremes = plant.tracked().stream()
                .map(output ->
                        Comparator.comparingDouble((Stretch stretch) -> scenario.setpoints()[output][stretch.from()]))
                .flatMap(byValue -> Stream.of(Collections.min(all, byValue), Collections.max(all, byValue)));
        return Stream.concat(extremes, Stream.of(all.get(all.size() - 1)))
                .distinct()
                .sorted(Comparator.comparingInt(Stretch::from))
                .toList();
    }

    /** Gain and dead time can change with a disturbance such as a flow, so its lowest and highest levels are added. */
    private List<Stretch> withDisturbances(List<Stretch> held) {
        List<Stretch> all = new ArrayList<>(held);
        for (int signal = plant.signals().ofDisturbance(0); signal < actual.length; signal++) {
            double[] course = actual[signal];
            Comparator<Stretch> byLevel = Comparator.comparingDouble(part -> settled(course, part));
            List<Stretch> ends = List.of(Collections.min(parts(), byLevel), Collections.max(parts(), byLevel));
            double span = settled(course, ends.get(1)) - settled(course, ends.get(0));
            for (Stretch end : ends) {
                double level = settled(course, end);
                if (span > ROUNDING * Math.abs(level)
                        && all.stream().allMatch(other -> Math.abs(settled(course, other) - level) > ALIKE * span)) {
                    all.add(0, end);
                }
            }
        }
        return all;
    }

    private List<Stretch> parts() {
        int steps = seen[0].length - 1;
        List<Stretch> parts = new ArrayList<>();
        for (int from = 0, to = 1; to <= steps; to++) {
            if (to == steps || moves(to) || to - from >= steps / PARTS) {
                parts.add(new Stretch(from, to));
                from = to;
            }
        }
        return parts;
    }

    private boolean moves(int step) {
        for (double[] course : scenario.setpoints()) {
            if (Double.compare(course[step], course[step - 1]) != 0) {
                return true;
            }
        }
        return false;
    }

    private List<Double> setpointsAt(int step) {
        return Stream.of(scenario.setpoints()).map(course -> course[step]).toList();
    }

    private LinearLoop linearize(Stretch stretch, ControlLaw law, Function<double[], LocalModel> sampled) {
        Signals signals = plant.signals();
        double[] point = settled(actual, stretch);
        double[] known = settled(seen, stretch);
        Map<Integer, Interval> free = new HashMap<>();
        for (int output = 0; output < signals.outputs().size(); output++) {
            if (plant.tracked().contains(output)) {
                known[output] = scenario.setpoints()[output][stretch.from()];
                point[output] = known[output] - scenario.loads()[output][stretch.to() - 1];
            } else {
                free.put(output, Interval.UNBOUNDED);
            }
        }
        LinearLaw controller = law.linear(plant, known)
                .orElseThrow(() -> new InputException("the controller has no linear form here"));
        IntStream.range(0, signals.inputs().size()).filter(controller::drives).forEach(input -> {
            int signal = signals.ofInput(input);
            Interval limits = plant.limits().get(input);
            free.put(
                    signal,
                    new Interval(Math.min(limits.low(), point[signal]), Math.max(limits.high(), point[signal])));
        });
        LocalModel model = new OperatingPoint(point, free).settle(sampled).model();
        for (double[][] slopes : model.slopes()) {
            for (int input = 0; input < signals.inputs().size(); input++) {
                slopes[signals.ofInput(input)] =
                        scenario.actuators().get(input).slopesOfCommand(slopes[signals.ofInput(input)]);
            }
        }
        return new LinearLoop(model, controller);
    }

    private static double[] settled(double[][] signals, Stretch stretch) {
        return Stream.of(signals)
                .mapToDouble(values -> settled(values, stretch))
                .toArray();
    }

    private static double settled(double[] values, Stretch stretch) {
        int from = stretch.from() + (int) ((1 - SETTLED_SHARE) * (stretch.to() - stretch.from()));
        return Arrays.stream(values, from, stretch.to()).average().orElseThrow();
    }
}
