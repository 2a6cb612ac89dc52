package org.certune.inputdesign;

import java.util.Map;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.numerics.Tabulate;

/** The {@code limits} section of a study. */
public record ExperimentLimits(
        @Default("1") @Help("The fewest samples for which an input holds a value.")
        int dwell,

        @Help("For an input, the largest mean of its square.")
        Map<String, Double> power,

        @Help("For an output, the range that it stays in, sensor noise apart, in 95% of experiments.")
        Map<String, Interval> outputs) {
    public ExperimentLimits {
        InputException.require(dwell >= 1, "dwell", "must be at least 1");
        power.forEach((name, most) -> InputException.require(most > 0, "power." + name, "must be above 0"));
        outputs.forEach((name, range) -> InputException.require(
                range.width() > 0 && (Double.isFinite(range.low()) || Double.isFinite(range.high())),
                "outputs." + name,
                "give a range with some width and at least one finite end"));
    }

    /** Holds each value for the dwell time; the last also fills what is left of {@code length}. */
    double[][] hold(double[][] values, int length) {
        if (dwell == 1) {
            return values;
        }
        return Tabulate.rows(
                values, input -> Tabulate.values(length, t -> input[Math.min(t / dwell, input.length - 1)]));
    }
}
