package org.certune.sampling.scenario;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.Shorthand;

/** A value in a scenario, given in exactly one of these ways. A distribution is drawn once for each scenario. */
public record Value(
        @Help("A fixed number.") @Shorthand OptionalDouble constant,
        @Help("Drawn evenly from [low, high].") Optional<Interval> uniform,

        @Help("Drawn from a normal distribution, [mean, sd].")
        Optional<Normal> normal,

        @Help("Pairs of [from, value]; each value holds until the next.")
        List<Change> schedule,

        @Help("One step, whose time and size may be drawn.") Optional<Step> step,
        @Help("A stationary first-order random process.") Optional<Autoregressive> autoregressive,

        @Help("A stretch of this signal, drawn from the log.") @Default("false")
        boolean replay) {
    public record Normal(double mean, double sd) {
        public Normal {
            InputException.require(
                    Double.isFinite(mean + sd) && sd >= 0, "sd", "give a finite mean and an sd of 0 or more");
        }
    }

    public record Change(double from, Value value) {}

    public record Step(Value at, Value from, Value to) {
        public Step {
            at.requireSteady("at");
        }
    }

    public record Autoregressive(double mean, double sd, double timeConstant) {
        public Autoregressive {
            InputException.require(
                    Double.isFinite(mean + sd) && sd >= 0, "sd", "give a finite mean and an sd of 0 or more");
            InputException.require(timeConstant > 0, "timeConstant", "the time constant must be positive");
        }
    }

    public Value {
        long ways = Stream.of(
                        constant.isPresent(),
                        uniform.isPresent(),
                        normal.isPresent(),
                        !schedule.isEmpty(),
                        step.isPresent(),
                        autoregressive.isPresent(),
                        replay)
                .filter(given -> given)
                .count();
        InputException.require(
                ways == 1,
                "give a number, or exactly one of uniform, normal, schedule, step, autoregressive and replay");
        InputException.require(Double.isFinite(constant.orElse(0)), "the value must be finite");
        InputException.require(uniform.map(Interval::isFinite).orElse(true), "uniform", "both ends must be finite");
        for (int i = 0; i < schedule.size(); i++) {
            double from = schedule.get(i).from();
            if (i == 0) {
                InputException.require(from <= 0, "schedule", "a schedule starts at time 0; put [0, value] first");
            } else {
                InputException.require(from > schedule.get(i - 1).from(), "schedule." + i, "the times must increase");
            }
        }
    }

    static Value of(double constant) {
        return plain(OptionalDouble.of(constant), false);
    }

    static Value replayed() {
        return plain(OptionalDouble.empty(), true);
    }

    private static Value plain(OptionalDouble constant, boolean replay) {
        return new Value(
                constant, Optional.empty(), Optional.empty(), List.of(), Optional.empty(), Optional.empty(), replay);
    }

    /** Refuses a value that changes with time, as a fault in the option {@code key}. */
    public void requireSteady(String key) {
        boolean steady = constant.isPresent() || uniform.isPresent() || normal.isPresent();
        InputException.require(steady, key, "this cannot change with time; give a number, uniform or normal");
    }

    /** Refuses a change that could never act, as where times are in the wrong unit. */
    void requireWithin(double duration, String key) {
        double last = schedule.isEmpty()
                ? step.map(change -> change.at().uniform().map(Interval::low).orElseGet(change.at()::nominal))
                        .orElse(0.0)
                : schedule.get(schedule.size() - 1).from();
        InputException.require(
                last < duration,
                key,
                "its change at " + Numbers.brief(last) + " would never act, since the scenario ends at "
                        + Numbers.brief(duration) + "; both are in the log's unit of time");
    }

    void requireNotNegative(String key) {
        requireSteady(key);
        InputException.require(uniform.map(Interval::low).orElseGet(this::nominal) >= 0, key, "it cannot be negative");
    }

    /** The middle of a steady value. */
    public double nominal() {
        return constant.orElseGet(() -> uniform.map(Interval::middle)
                .orElseGet(() -> normal.orElseThrow().mean()));
    }

    /** One draw of a steady value. */
    double draw(RandomGenerator random) {
        if (uniform.isPresent()) {
            return uniform.get().low() + random.nextDouble() * uniform.get().width();
        }
        return normal.isPresent()
                ? random.nextGaussian(normal.get().mean(), normal.get().sd())
                : nominal();
    }
}
