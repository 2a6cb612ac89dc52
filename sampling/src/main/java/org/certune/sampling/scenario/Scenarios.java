package org.certune.sampling.scenario;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.Seed;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.numerics.Tabulate;

/** The distribution of start states, set points and disturbances that a study describes. */
public final class Scenarios {
    /** The most steps in a scenario. */
    private static final int MOST_STEPS = 100_000;

    private final ScenarioOptions options;
    private final Signals signals;
    private final List<String> names;
    private final List<Interval> limits;
    private final double period;
    private final double readingAge;
    private final int steps;
    private final Replay replay;

    /** Faults are keyed within the {@code scenario} section. */
    public Scenarios(ScenarioOptions options, Log log, List<Interval> limits) {
        this.options = options;
        this.signals = log.signals();
        this.names = signals.all();
        this.limits = List.copyOf(limits);
        this.period = log.period();
        this.readingAge = log.readingAge();
        this.steps = countSteps(options.duration(), period);
        this.replay = new Replay(log, steps + 1);
        options.initial().keySet().forEach(name -> signals.signal(name, "initial." + name));
        options.setpoints().keySet().forEach(name -> signals.output(name, "setpoints." + name));
        options.disturbances().keySet().forEach(name -> signals.disturbance(name, "disturbances." + name));
        options.actuators().keySet().forEach(name -> signals.input(name, "actuators." + name));
        options.load()
                .keySet()
                .forEach(name -> InputException.require(
                        signals.signal(name, "load." + name) < signals.ofDisturbance(0),
                        "load." + name,
                        "a load acts on an input or an output; give a disturbance its course under disturbances"));
        for (String output : signals.outputs()) {
            InputException.require(
                    options.initial().containsKey(output),
                    "initial",
                    "say where '" + output + "' rests before time 0, as in initial: {" + output + ": VALUE}");
        }
        IntStream.range(0, limits.size()).forEach(this::checkRestingInput);
    }

    private static int countSteps(double duration, double period) {
        long steps = Math.round(duration / period);
        String size = "the duration is " + Numbers.brief(duration / period) + " periods of " + Numbers.brief(period);
        InputException.require(
                steps >= 1, "duration", size + "; it is in the log's unit of time, and must be at least one period");
        InputException.require(
                steps <= MOST_STEPS,
                "duration",
                size + ", past the limit of " + MOST_STEPS + "; shorten it or set data.period");
        return (int) steps;
    }

    private void checkRestingInput(int input) {
        String name = signals.inputs().get(input);
        Interval range = limits.get(input);
        InputException.require(
                range.isFinite() || options.initial().containsKey(name),
                "initial",
                "'" + name + "' has no resting value; give it limits, as in limits: {" + name
                        + ": [LOW, HIGH]}, or name it here");
        InputException.require(
                range.contains(restOfInput(input).nominal()), "initial." + name, "it rests outside its limits");
    }

    public int steps() {
        return steps;
    }

    public boolean noisy() {
        return options.noise() == ScenarioOptions.Noise.RESIDUAL;
    }

    /** The outputs that have a set point. */
    public Set<Integer> tracked() {
        return options.setpoints().keySet().stream()
                .map(signals.outputs()::indexOf)
                .collect(Collectors.toSet());
    }

    /** Where each input rests; the middle, for one that is drawn. */
    public double[] nominalInputs() {
        return Tabulate.values(limits.size(), input -> restOfInput(input).nominal());
    }

    /** The scenario of this seed, with set points for {@code preview} steps past its end. */
    public Scenario draw(Seed seed, int preview) {
        double[] rest = new double[names.size()];
        double[][] setpoints = new double[signals.outputs().size()][];
        for (int output = 0; output < setpoints.length; output++) {
            Value setpoint = options.setpoints().get(names.get(output));
            int length = steps + 1 + preview;
            setpoints[output] =
                    setpoint == null ? Tabulate.filled(length, Double.NaN) : course(setpoint, output, length, seed);
            rest[output] = drawRest(output, seed).orElseThrow();
        }
        for (int input = 0; input < limits.size(); input++) {
            int signal = signals.ofInput(input);
            rest[signal] = limits.get(input)
                    .clamp(drawRest(signal, seed).orElse(limits.get(input).middle()));
        }
        double[][] disturbances = new double[signals.disturbances().size()][];
        for (int d = 0; d < disturbances.length; d++) {
            int signal = signals.ofDisturbance(d);
            Optional<Double> resting = drawRest(signal, seed);
            Value unnamed = resting.map(Value::of).orElseGet(Value::replayed);
            disturbances[d] =
                    course(options.disturbances().getOrDefault(names.get(signal), unnamed), signal, steps + 1, seed);
            rest[signal] = resting.orElse(disturbances[d][0]);
        }
        double[][] loads = Tabulate.rows(signals.ofDisturbance(0), signal -> load(signal, seed));
        List<Actuator> actuators = Tabulate.list(limits.size(), input -> actuator(signals.ofInput(input), rest, seed));
        return new Scenario(rest, setpoints, disturbances, loads, actuators);
    }

    private double[] load(int signal, Seed seed) {
        Value load = options.load().get(names.get(signal));
        return load == null ? new double[steps + 1] : course(load, signal, steps + 1, seed.derive("load"));
    }

    private Actuator actuator(int signal, double[] rest, Seed seed) {
        ActuatorOptions own = options.actuators().getOrDefault(names.get(signal), ActuatorOptions.IDEAL);
        // Around a loop, an old reading is the same as a late move.
        double late = readingAge * seed.derive("reading age").generator().nextDouble();
        return own.draw(
                rest[signal],
                late,
                period,
                steps,
                seed.derive("actuator").derive(signal).generator());
    }

    private Value restOfInput(int input) {
        Value named = options.initial().get(signals.inputs().get(input));
        return named != null ? named : Value.of(limits.get(input).middle());
    }

    private Optional<Double> drawRest(int signal, Seed seed) {
        return Optional.ofNullable(options.initial().get(names.get(signal)))
                .map(value -> value.draw(seed.derive("rest").derive(signal).generator()));
    }

    private double[] course(Value value, int signal, int length, Seed seed) {
        return new SignalGenerator(period, replay.stretch(signal, seed.derive("replay")))
                .draw(value, length, seed.derive("course").derive(signal));
    }
}
