package org.certune.benchmarks.simc;

import java.util.Locale;
import java.util.stream.IntStream;

/** Settings in standard form with a derivative filter of td / 10, at a period of 1. */
record Pid(double kp, double ti, double td) {
    /** Skogestad's SIMC rule with τc = θ (J. Process Control 13, 2003), from its series form. */
    static Pid simc(double slope, double lag, double secondLag, double deadTime) {
        // Holding the input for a period adds half of one to the dead time.
        double reach = 2 * (deadTime + 0.5);
        double integral = Math.min(lag, 4 * reach);
        double factor = 1 + secondLag / integral;
        return new Pid(factor / (slope * reach), factor * integral, secondLag / factor);
    }

    /** The input's answer to one step of error. */
    double[] pulseResponse(int length) {
        double keep = td / (td + 10);
        double kick = kp * td / (td / 10 + 1);
        return IntStream.range(0, length)
                .mapToDouble(k -> kp / ti + (k == 0 ? kp + kick : kick * (keep - 1) * Math.pow(keep, k - 1)))
                .toArray();
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.3g, %.3g, %.3g", kp, ti, td);
    }
}
