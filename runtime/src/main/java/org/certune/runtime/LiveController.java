package org.certune.runtime;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.loop.BatchController;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.ControlStatus;
import org.certune.core.loop.EquationSource;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Reading;
import org.certune.core.loop.Readings;
import org.certune.core.loop.SignalGuard;
import org.certune.core.loop.Status;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.certune.systems.equations.CodeGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The certified controller behind its guard, one period at a time, whatever carries its readings. Its inputs are always
 * finite and within their limits. A reading that is missing is given as NaN.
 */
public final class LiveController {
    private static final long QUICK_STEP_NANOS = 300_000;
    private static final int QUICK_STEPS = 50;
    private static final long LONGEST_WARM_UP_NANOS = 2_000_000_000L;

    /**
     * The outcome of one period.
     *
     * @param inputs what to apply now
     * @param stepped whether the law had readings and gave an answer, which in manual the status does not tell
     * @param notes what the operator should be told, a sentence each
     */
    public record Answer(double[] inputs, ControlStatus status, boolean stepped, List<String> notes) {}

    /**
     * One value of a reading and its watch.
     *
     * @param present whether it is held against the certificate, which a future set point is not yet
     * @param bridged whether the law can do without it for a while
     */
    private record Watched(
            Function<Reading, double[]> values, int index, SignalWatch watch, boolean present, boolean bridged) {}

    private final ControlLaw law;
    private final Map<String, SignalGuard> guards;
    private final double[] restingInputs;
    private final double[] typical;
    private final Plant plant;
    private final List<Watched> watched = new ArrayList<>();
    private final List<SignalWatch> actualWatches;

    /** The columns that the law does not read, which are watched but cannot stop it. */
    private final Set<String> unread = new HashSet<>();

    /** What the law is given: the values as they were believed. */
    private final Reading taken;

    private final Readings readings;
    private double[] inputs;
    private @Nullable BatchController controller;

    /** Whether the inputs on the plant are this controller's own. */
    private boolean inCharge;

    /** It is warmed up on the {@code typical} value of each signal. */
    public LiveController(
            ControlLaw law, Plant plant, Map<String, SignalGuard> guards, double[] restingInputs, double[] typical) {
        this.law = law;
        this.guards = guards;
        this.restingInputs = restingInputs.clone();
        this.typical = typical.clone();
        this.plant = plant;
        Signals signals = plant.signals();
        readings = Readings.allocate(signals, preview(), 1);
        inputs = restingInputs.clone();
        if (law() instanceof EquationSource source) {
            unread.addAll(guards().keySet());
            unread.removeAll(CodeGenerator.columnsRead(source.equations(plant), plant));
        }
        taken = reading(Map.of());
        actualWatches = actualColumns().stream().map(this::watch).toList();
        for (String name : signals.outputs()) {
            int output = signals.outputs().indexOf(name);
            SignalWatch measurement = watch(name);
            watched.add(new Watched(Reading::outputs, output, measurement, true, law.ridesThrough()));
            for (int step = 0; step <= preview() && plant.tracked().contains(output); step++) {
                int ahead = step;
                SignalWatch watch = new SignalWatch(setpoint(name, ahead), guard(setpoint(name, 0)), measurement);
                watched.add(new Watched(reading -> reading.setpoints()[ahead], output, watch, ahead == 0, false));
            }
        }
        for (String name : signals.disturbances()) {
            int place = signals.disturbances().indexOf(name);
            watched.add(new Watched(Reading::disturbances, place, watch(name), true, false));
        }
    }

    private SignalWatch watch(String column) {
        return new SignalWatch(column, guard(column), null);
    }

    private SignalGuard guard(String column) {
        return Objects.requireNonNull(guards.get(column), column);
    }

    public Plant plant() {
        return plant;
    }

    public ControlLaw law() {
        return law;
    }

    /** By column: each output and disturbance, {@code NAME.setpoint} and {@code NAME.actual}. */
    public Map<String, SignalGuard> guards() {
        return guards;
    }

    /** What a reading holds: the outputs, the disturbances, and the set points from now to {@code preview} steps on. */
    public static List<String> columns(Plant plant, int preview) {
        List<String> columns = new ArrayList<>(plant.signals().outputs());
        columns.addAll(plant.signals().disturbances());
        IntStream.rangeClosed(0, preview)
                .forEach(ahead -> plant.trackedNames().forEach(name -> columns.add(setpoint(name, ahead))));
        return columns;
    }

    /** The columns of the inputs that are on the plant. */
    public List<String> actualColumns() {
        return Lists.transform(plant.signals().inputs(), name -> name + ".actual");
    }

    private static String setpoint(String output, int ahead) {
        return output + ".setpoint" + (ahead == 0 ? "" : "+" + ahead);
    }

    /** The reading that has these values, by column. */
    public Reading reading(Map<String, Double> values) {
        Signals signals = plant.signals();
        double[][] setpoints = new double[preview() + 1][];
        Arrays.setAll(
                setpoints, ahead -> numbers(values, Lists.transform(signals.outputs(), name -> setpoint(name, ahead))));
        return new Reading(numbers(values, signals.outputs()), numbers(values, signals.disturbances()), setpoints);
    }

    /** NaN for a column that has no value. */
    public static double[] numbers(Map<String, Double> values, List<String> columns) {
        return Tabulate.values(columns, column -> values.getOrDefault(column, Double.NaN));
    }

    /** How many steps of future set points a reading holds. */
    public int preview() {
        return law().preview();
    }

    /** What to apply now. */
    public double[] inputs() {
        return inputs.clone();
    }

    /**
     * Rehearses steps until they are quick, then resets. Vector code is a hundred times slower until it has been
     * compiled, and the plant should not have to wait for that.
     */
    public void warmUp() {
        Reading reading = Reading.allocate(plant.signals(), preview());
        Arrays.setAll(reading.outputs(), output -> typical[output]);
        Arrays.setAll(reading.disturbances(), d -> typical[plant.signals().ofDisturbance(d)]);
        Arrays.fill(reading.setpoints(), reading.outputs());
        long end = System.nanoTime() + LONGEST_WARM_UP_NANOS;
        for (int quick = 0; quick < QUICK_STEPS && System.nanoTime() < end; ) {
            long start = System.nanoTime();
            step(reading);
            quick = System.nanoTime() - start < QUICK_STEP_NANOS ? quick + 1 : 0;
        }
        reset();
    }

    /** Starts again from rest, with no memory of any reading. */
    public void reset() {
        controller = null;
        inCharge = false;
        inputs = restingInputs.clone();
        watched.forEach(value -> value.watch().reset());
        actualWatches.forEach(SignalWatch::reset);
    }

    /** Takes over from the actual inputs at the next step, since its last answer was not applied. */
    public void standBy() {
        inCharge = false;
    }

    /** As {@link #standBy}, and with the controller's memory cleared. The guard keeps its own. */
    public void restart() {
        controller = null;
        standBy();
    }

    /** A period in which nothing could be read. */
    public Answer hold() {
        return new Answer(inputs(), ControlStatus.HELD, false, List.of());
    }

    /** One period in automatic, where the inputs on the plant are not read back. */
    public Answer step(Reading reading) {
        return advance(reading, false, new ArrayList<>());
    }

    /**
     * One period. The controller starts from the {@code actual} inputs and follows them in manual; once in charge it
     * ignores them, as the certified controller did.
     */
    public Answer step(Reading reading, double[] actual, boolean manual) {
        List<String> notes = new ArrayList<>();
        inCharge &= !manual;
        if (!inCharge) {
            boolean believed = true;
            for (int input = 0; input < inputs.length; input++) {
                believed &= actualWatches.get(input).believes(actual[input], notes);
            }
            if (!believed) {
                return new Answer(inputs(), ControlStatus.HELD, false, notes);
            }
            Arrays.setAll(inputs, input -> plant.limits().get(input).clamp(actual[input]));
        }
        return advance(reading, manual, notes);
    }

    /** In manual the controller still steps, so that it is up to date when it takes over, but its answer is dropped. */
    private Answer advance(Reading reading, boolean manual, List<String> notes) {
        boolean believed = true;
        boolean outside = false;
        boolean estimated = false;
        for (Watched value : watched) {
            double number = value.values().apply(reading)[value.index()];
            // Only a gap is bridged. A wild value is a sign of a fault, on which no input moves.
            boolean bridged = value.bridged() && Double.isNaN(number) && controller != null;
            estimated |= bridged;
            boolean believes = value.watch().believes(number, notes);
            value.values().apply(taken)[value.index()] =
                    believes ? value.watch().believed() : number;
            believed &= believes || bridged || unread.contains(value.watch().name);
            outside |= value.present() && value.watch().isOutside(notes);
        }
        ControlStatus status = ControlStatus.HELD;
        if (believed) {
            double[][] requested = Columns.of(inputs);
            Optional<String> failure = request(requested);
            failure.ifPresent(notes::add);
            if (failure.isPresent()) {
                controller = null;
            } else if (!manual) {
                Arrays.setAll(inputs, input -> plant.limits().get(input).clamp(requested[input][0]));
            }
            inCharge = !manual;
            if (failure.isEmpty() && estimated) {
                notes.add("the controller carries on from its own prediction");
            }
            status = failure.isPresent()
                    ? ControlStatus.FAILED
                    : outside || estimated ? ControlStatus.OUTSIDE : ControlStatus.OK;
        }
        boolean stepped = status == ControlStatus.OK || status == ControlStatus.OUTSIDE;
        return new Answer(inputs(), manual ? ControlStatus.MANUAL : status, stepped, notes);
    }

    /** Steps the law, and says why if it gives no usable answer. */
    private Optional<String> request(double[][] requested) {
        readings.set(0, taken);
        Status[] status = {Status.FAILED};
        try {
            controller = controller == null ? law().start(plant, 1) : controller;
            controller.step(readings, requested, status);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
            return Optional.of("the controller threw " + thrown);
        }
        boolean answered = status[0] != null
                && status[0] != Status.FAILED
                && Stream.of(requested).allMatch(lane -> Double.isFinite(lane[0]));
        return answered ? Optional.empty() : Optional.of("the controller found no answer");
    }
}
