package org.certune.pid;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Reading;
import org.certune.core.plant.Signals;

/** One running loop. {@link #describe} states the arithmetic of {@link #step}; a test holds the two together. */
final class LoopController {
    private final Loop loop;
    private final int output;
    private final int input;
    private final Interval limits;
    private final double period;
    private final List<String> disturbanceNames;
    private final double[] feedforwardGains;

    private boolean started;
    private double integral;
    private double derivative;
    private double lastDerivativeError;

    /** Faults are laid to the keys that begin with {@code prefix}. */
    LoopController(Loop loop, Plant plant, String prefix) {
        Signals signals = plant.signals();
        this.loop = loop;
        output = plant.trackedOutput(loop.measure(), prefix + "measure");
        input = signals.input(loop.drive(), prefix + "drive");
        limits = plant.limits().get(input);
        period = plant.period();
        disturbanceNames = signals.disturbances();
        feedforwardGains = new double[disturbanceNames.size()];
        loop.feedforward()
                .forEach((name, gain) ->
                        feedforwardGains[signals.disturbance(name, prefix + "feedforward." + name)] = gain);
    }

    void step(Reading reading, double[] inputs) {
        double measured = reading.outputs()[output];
        double setpoint = reading.setpoint(output);
        double feedforward = feedforward(reading.disturbances());
        double derivativeError = loop.derivativeWeight() * setpoint - measured;
        if (!started) {
            // The integral takes up whatever would move an input whose output rests at its set point.
            integral = inputs[input] + loop.kp() * (1 - loop.setpointWeight()) * measured - feedforward;
            lastDerivativeError = derivativeError;
            started = true;
        }
        double lag = loop.td() / loop.filter();
        derivative =
                (lag * derivative + loop.kp() * loop.td() * (derivativeError - lastDerivativeError)) / (lag + period);
        lastDerivativeError = derivativeError;

        double direct = loop.kp() * (loop.setpointWeight() * setpoint - measured) + derivative + feedforward;
        double unchecked = integral + loop.kp() * period / loop.ti() * (setpoint - measured);
        double floor = Math.min(integral, limits.low() - direct);
        double ceiling = Math.max(integral, limits.high() - direct);
        integral = Math.max(floor, Math.min(ceiling, unchecked));
        inputs[input] = limits.clamp(direct + integral);
    }

    private double feedforward(double[] disturbances) {
        double sum = 0;
        for (int i = 0; i < feedforwardGains.length; i++) {
            sum += feedforwardGains[i] * disturbances[i];
        }
        return sum;
    }

    List<String> describe() {
        return List.of(
                "PID in standard (ISA) form, from the measurement y (%s) and its set point r to the input u (%s)."
                        .formatted(loop.measure(), loop.drive()),
                "Units: kp is in %s per %s, as logged and not in percent of span; ti, td and the period h are in the log's unit of time."
                        .formatted(loop.drive(), loop.measure()),
                "Settings: " + settings(),
                "Filter: the derivative D has a first-order lag of td / N; D and the integral I use backward differences.",
                "Anti-windup: I moves only as far as brings u to its limit, low or high, and is otherwise held.",
                "At the start, with u at rest: I = u + kp * (1 - b) * y%s; D = 0; x = c * r - y"
                        .formatted(feedforwardTerms(" - ")),
                "Every period, first: D = (td / N * D + kp * td * (c * r - y - x)) / (td / N + h); x = c * r - y; "
                        + "v = kp * (b * r - y) + D" + feedforwardTerms(" + "),
                "Every period, then: I = max(min(I, low - v), min(max(I, high - v), I + kp * h / ti * (r - y))); "
                        + "u = max(low, min(high, v + I))");
    }

    private String settings() {
        return Stream.of(
                        Map.entry("kp", loop.kp()),
                        Map.entry("ti", loop.ti()),
                        Map.entry("td", loop.td()),
                        Map.entry("N", loop.filter()),
                        Map.entry("b", loop.setpointWeight()),
                        Map.entry("c", loop.derivativeWeight()),
                        Map.entry("h", period),
                        Map.entry("low", limits.low()),
                        Map.entry("high", limits.high()))
                .map(setting -> setting.getKey() + " = " + Numbers.exact(setting.getValue()))
                .collect(Collectors.joining("; "));
    }

    /** Disturbances stand in brackets, since their names may be those of the equations' own symbols. */
    private String feedforwardTerms(String sign) {
        return IntStream.range(0, feedforwardGains.length)
                .filter(i -> feedforwardGains[i] != 0)
                .mapToObj(i -> sign + Numbers.exact(feedforwardGains[i]) + " * [" + disturbanceNames.get(i) + "]")
                .collect(Collectors.joining());
    }
}
