package org.certune.pid;

import java.util.Map;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;

/** The settings of one loop, in the log's units. */
public record Loop(
        @Help("The output to hold at its set point.") String measure,
        @Help("The input to move.") String drive,

        @Help("Gain, in units of the input per unit of the output; negative for a plant of negative gain.")
        double kp,

        @Help("Integral time; leave it out for no integral action.") @Default(".inf")
        double ti,

        @Help("Derivative time.") @Default("0") double td,

        @Help("N: the derivative is filtered with the time constant td / N.") @Default("10")
        double filter,

        @Help("b: the share of a set-point change that the proportional term sees.") @Default("1")
        double setpointWeight,

        @Help("c: the share of a set-point change that the derivative sees; 0 takes the measurement alone.")
        @Default("1")
        double derivativeWeight,

        @Help("For each measured disturbance, what is added to the input per unit of its change.")
        Map<String, Double> feedforward) {
    public Loop {
        InputException.require(Double.isFinite(kp), "kp", "must be a finite number");
        InputException.require(ti > 0, "ti", "must be above 0; leave it out for no integral action");
        requireNotNegative(td, "td");
        InputException.require(filter > 0, "filter", "must be above 0; 10 is usual");
        requireNotNegative(setpointWeight, "setpointWeight");
        requireNotNegative(derivativeWeight, "derivativeWeight");
        feedforward.forEach((name, gain) ->
                InputException.require(Double.isFinite(gain), "feedforward." + name, "must be a finite number"));
    }

    private static void requireNotNegative(double value, String key) {
        InputException.require(value >= 0 && Double.isFinite(value), key, "must be finite and at least 0");
    }
}
