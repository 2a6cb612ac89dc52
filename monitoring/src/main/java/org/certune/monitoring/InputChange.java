package org.certune.monitoring;

import static org.certune.systems.LinearSystem.product;

import java.util.function.DoubleUnaryOperator;
import org.certune.numerics.Tabulate;

/**
 * A dead band, then gain·(1 + oldLag·s) / ((1 + newLag·s)·(1 + addedLag·s)), then a dead time, about the value {@code rest}. Times are in
 * steps. A negative backlash or delay takes away some of the emulator's own.
 */
record InputChange(
        double rest, double gain, double delay, double addedLag, double oldLag, double newLag, double backlash) {
    /** A running loop cannot look ahead, so a dead time that has shrunk by more than this counts as only this much. */
    private static final double MOST_LEAD = 0.5;

    /** A whole record, which is taken to have stood still before its start and after its end. */
    double[] apply(double[] values) {
        double[] filtered = Tabulate.map(values, undelayed(values[0], false));
        return Tabulate.values(values.length, row -> {
            double time = Math.max(0, Math.min(values.length - 1, row - delay));
            double before = filtered[(int) time];
            return before + (time - (int) time) * (filtered[(int) Math.ceil(time)] - before);
        });
    }

    /** One step at each call, from rest. A stem that {@code slips} sticks over the whole dead band, and then jumps to the demand. */
    DoubleUnaryOperator start(boolean slips) {
        double[] taps = delayTaps();
        double[] past = Tabulate.filled(taps.length, rest);
        return undelayed(rest, slips && backlash > 0).andThen(value -> {
            System.arraycopy(past, 0, past, 1, past.length - 1);
            past[0] = value;
            int last = past.length - 1;
            return past[last - 1] + taps[last] * (past[last] - past[last - 1]);
        });
    }

    private DoubleUnaryOperator undelayed(double first, boolean slips) {
        double pole = pole(newLag);
        double zero = pole(oldLag);
        double play = Math.abs(backlash);
        // The stem's position, and the last value into the lead-lag, out of it, and out of the added lag.
        double[] state = {first, first - rest, first - rest, first - rest};
        return value -> {
            double stuck = Math.abs(value - state[0]) > 2 * play ? value : state[0];
            state[0] = slips ? stuck : Math.max(value - play, Math.min(value + play, state[0]));
            double moved = value + Math.signum(backlash) * (state[0] - value) - rest;
            state[2] = pole * state[2] + (1 - pole) / (1 - zero) * (moved - zero * state[1]);
            state[1] = moved;
            state[3] += (state[2] - state[3]) / (1 + addedLag);
            return rest + gain * state[3];
        };
    }

    /** By lag. With the {@link #denominator}, the linear form of {@link #start}, in which a dead band has no part. */
    double[] numerator() {
        double scale = gain / (1 + addedLag) * (1 - pole(newLag)) / (1 - pole(oldLag));
        return product(
                delayTaps(), oldLag == newLag ? new double[] {scale} : new double[] {scale, -scale * pole(oldLag)});
    }

    double[] denominator() {
        return product(firstOrder(oldLag == newLag ? 0 : pole(newLag)), firstOrder(addedLag / (1 + addedLag)));
    }

    private static double[] firstOrder(double pole) {
        return pole == 0 ? new double[] {1} : new double[] {1, -pole};
    }

    private double[] delayTaps() {
        int whole = (int) Math.max(0, delay);
        double part = Math.max(-MOST_LEAD, delay) - whole;
        double[] taps = new double[whole + 2];
        taps[whole] = 1 - part;
        taps[whole + 1] = part;
        return taps;
    }

    private static double pole(double lag) {
        return Math.exp(-1 / lag);
    }
}
