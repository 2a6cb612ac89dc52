package org.certune.pid;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.certune.core.Help;
import org.certune.core.InputException;

/** The numbers on a faceplate, as they are typed. Which of them apply depends on the loop's {@link Form}. */
public record Gains(
        @Help("Gain: input per unit of the output, or %/% with a span. Negative for a plant of negative gain.")
        OptionalDouble kp,

        @Help("Proportional band in percent, 100 / kp, in place of kp. It needs a span.")
        OptionalDouble band,

        @Help("Integral time; leave it out for no integral action.")
        OptionalDouble ti,

        @Help("Derivative time; 0 when left out.") OptionalDouble td,
        @Help("Integral gain of the parallel form.") OptionalDouble ki,
        @Help("Derivative gain of the parallel form.") OptionalDouble kd) {
    /** The keys, in the order of {@link #values}. */
    static final List<String> KEYS = List.of("kp", "band", "ti", "td", "ki", "kd");

    static final int KP = 0;
    static final int BAND = 1;
    static final int TI = 2;
    static final int TD = 3;
    static final int KI = 4;
    static final int KD = 5;

    public Gains {
        InputException.require(Double.isFinite(kp.orElse(0)), "kp", "must be a finite number");
        InputException.require(
                band.orElse(1) > 0 && Double.isFinite(band.orElse(1)),
                "band",
                "must be finite and above 0; for a plant of negative gain, add action: direct");
        InputException.require(ti.orElse(1) > 0, "ti", "must be above 0; leave it out for no integral action");
        requireNotNegative(td.orElse(0), "td");
        InputException.require(Double.isFinite(ki.orElse(0)), "ki", "must be a finite number");
        InputException.require(Double.isFinite(kd.orElse(0)), "kd", "must be a finite number");
    }

    static void requireNotNegative(double value, String key) {
        InputException.require(value >= 0 && Double.isFinite(value), key, "must be finite and at least 0");
    }

    /** NaN stands for a key that is left out. */
    double[] values() {
        return Stream.of(kp, band, ti, td, ki, kd)
                .mapToDouble(value -> value.orElse(Double.NaN))
                .toArray();
    }

    /** These values, and those of {@code common} for the keys that are left out. */
    double[] over(Gains common) {
        double[] own = values();
        double[] others = common.values();
        Arrays.setAll(own, key -> Double.isNaN(own[key]) ? others[key] : own[key]);
        return own;
    }

    /** What the equations take for a key that is left out. */
    static double orNeutral(double[] values, int key) {
        if (!Double.isNaN(values[key])) {
            return values[key];
        }
        return key == TI ? Double.POSITIVE_INFINITY : 0;
    }
}
