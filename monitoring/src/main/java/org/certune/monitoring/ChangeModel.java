package org.certune.monitoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.numerics.Tabulate;
import org.certune.systems.local.LocalBehavior;

/**
 * The ways in which a plant may have come to differ from its emulator. A change is a value for each parameter, and all
 * zeros is no change. The emulator stays as it is between them, so what it knows of curves and couplings still counts.
 *
 * @param lags by signal, the time constant in steps that a change of lag replaces; 0 for none
 */
record ChangeModel(Signals signals, List<Parameter> parameters, double[] lags) {
    /** What a parameter is. */
    enum Effect {
        /** The logarithm of a factor on a signal's distance from rest. */
        GAIN,
        /** Steps of added dead time. */
        DELAY,
        /** The logarithm of a factor on the time constant. */
        LAG,
        /** The time constant in steps of a lag that was not there, as of a slow valve. A negative one shortens the dead time. */
        ADDED_LAG,
        /** Half the width of an added dead band, in the input's units. */
        BACKLASH;

        /** Whether predictions have no corner along it. */
        boolean isSmooth() {
            return this == GAIN || this == LAG;
        }
    }

    /**
     * @param width the standard deviation of a change, if there is one
     * @param tolerance that of a difference which is too small to be called one
     */
    record Parameter(Effect effect, int signal, double width, double tolerance) {}

    static ChangeModel of(Log log, LocalBehavior behavior) {
        Signals signals = log.signals();
        List<Parameter> parameters = new ArrayList<>();
        double[] lags = new double[signals.count()];
        for (int signal = 0; signal < signals.count(); signal++) {
            double range =
                    log.statistics(signal).getMax() - log.statistics(signal).getMin();
            if (signal < signals.ofInput(0)) {
                parameters.add(new Parameter(Effect.GAIN, signal, 0.3, 0.01));
            } else if (range > 0) {
                lags[signal] = shortest(log, behavior, signal, LocalBehavior.Pair::timeConstant);
                double delay =
                        2 + shortest(log, behavior, signal, LocalBehavior.Pair::deadTime) / 2 + lags[signal] / 20;
                parameters.add(new Parameter(Effect.GAIN, signal, 0.4, 0.03));
                parameters.add(new Parameter(Effect.DELAY, signal, delay, delay / 20));
                parameters.add(new Parameter(Effect.ADDED_LAG, signal, delay, 0));
                if (lags[signal] > 1) {
                    parameters.add(new Parameter(Effect.LAG, signal, 0.4, 0.03));
                }
                if (signal < signals.ofDisturbance(0)) {
                    parameters.add(new Parameter(Effect.BACKLASH, signal, range / 50, range / 1000));
                }
            }
        }
        return new ChangeModel(signals, parameters, lags);
    }

    /** In steps, over the outputs that a cause moves; 0 where none has such a time. */
    private static double shortest(
            Log log,
            LocalBehavior behavior,
            int cause,
            Function<LocalBehavior.Pair, Optional<LocalBehavior.Estimate>> time) {
        return behavior.pairs().stream()
                .filter(pair -> pair.from().equals(log.signals().all().get(cause)))
                .flatMap(pair -> time.apply(pair).stream())
                .map(estimate -> estimate.median() / log.period())
                .filter(Double::isFinite)
                .min(Comparator.naturalOrder())
                .orElse(0.0);
    }

    int size() {
        return parameters.size();
    }

    /** From units of the prior widths. */
    double[] unscaled(double[] scaled) {
        return Tabulate.values(size(), i -> scaled[i] * parameters.get(i).width());
    }

    /** The place of a parameter; −1 where there is none. */
    int place(Effect effect, int signal) {
        return IntStream.range(0, size())
                .filter(i -> parameters.get(i).effect() == effect
                        && parameters.get(i).signal() == signal)
                .findFirst()
                .orElse(-1);
    }

    double value(double[] change, Effect effect, int signal) {
        int place = place(effect, signal);
        return place < 0 ? 0 : change[place];
    }

    double gain(double[] change, int signal) {
        return Math.exp(value(change, Effect.GAIN, signal));
    }

    /** What an input or a disturbance passes through before it reaches the emulator. */
    InputChange input(double[] change, int cause, double rest) {
        double added = value(change, Effect.ADDED_LAG, cause);
        double delay = value(change, Effect.DELAY, cause) + Math.min(0, added);
        double newLag = lags[cause] * Math.exp(value(change, Effect.LAG, cause));
        double backlash = value(change, Effect.BACKLASH, cause);
        return new InputChange(rest, gain(change, cause), delay, Math.max(0, added), lags[cause], newLag, backlash);
    }
}
