package org.certune.sampling.scenario;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.certune.core.Default;
import org.certune.core.Help;

/** What stands between a controller's output and the plant, beyond what the log already shows. Each may be drawn. */
public record ActuatorOptions(
        @Help("Backlash: how far the command must reverse before the valve follows.") @Default("0")
        Value deadBand,

        @Help("The fastest that the valve moves, per unit of time.")
        Optional<Value> rate,

        @Help("A factor on the plant's gain from this input.") @Default("1")
        Value gain,

        @Help("Dead time to add, in the log's unit of time.") @Default("0")
        Value deadTime) {
    static final ActuatorOptions IDEAL = new ActuatorOptions(Value.of(0), Optional.empty(), Value.of(1), Value.of(0));

    public ActuatorOptions {
        deadBand.requireNotNegative("deadBand");
        rate.ifPresent(value -> value.requireNotNegative("rate"));
        gain.requireNotNegative("gain");
        deadTime.requireNotNegative("deadTime");
    }

    /** A normal draw below 0 counts as 0, and a dead time ends with the scenario. {@code late} is added to it. */
    Actuator draw(double rest, double late, double period, int steps, RandomGenerator random) {
        ToDoubleFunction<Value> drawn = value -> Math.max(0, value.draw(random));
        return new Actuator(
                rest,
                drawn.applyAsDouble(deadBand) / 2,
                rate.map(value -> drawn.applyAsDouble(value) * period).orElse(Double.POSITIVE_INFINITY),
                drawn.applyAsDouble(gain),
                Math.min(steps, (late + drawn.applyAsDouble(deadTime)) / period));
    }
}
