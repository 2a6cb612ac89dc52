package org.certune.logs;

import java.util.function.ToDoubleFunction;
import org.certune.core.InputException;

/**
 * The time of each row, or NaN where it has none.
 *
 * @param moment puts a time that is written in the study on the same scale
 */
record TimeAxis(double[] times, ToDoubleFunction<String> moment) {
    static TimeAxis ofNumbers(double[] times) {
        return new TimeAxis(times, text -> {
            double time = Numerals.parse(text, DataOptions.DecimalMark.POINT);
            InputException.require(
                    !Double.isNaN(time), "the log's times are plain numbers, and " + Table.quoted(text) + " is not");
            return time;
        });
    }
}
