package org.certune.logs;

import java.util.BitSet;
import java.util.List;
import org.certune.core.InputException;
import org.certune.core.Interval;

/** A stretch of the log's clock, written {@code [from, to]} as numbers or as dates and times. It ends before {@code to}. */
public record TimeWindow(String from, String to) {
    /** The rows that lie in any of the windows; faults are laid to the option {@code key}. */
    static BitSet rows(List<TimeWindow> windows, String key, TimeAxis timeAxis) {
        BitSet inside = new BitSet();
        double[] times = timeAxis.times();
        for (int i = 0; i < windows.size(); i++) {
            TimeWindow window = windows.get(i);
            Interval span = InputException.within(key + "." + i, () -> window.on(timeAxis));
            for (int row = 0; row < times.length; row++) {
                if (span.low() <= times[row] && times[row] < span.high()) {
                    inside.set(row);
                }
            }
        }
        return inside;
    }

    private Interval on(TimeAxis timeAxis) {
        double low = timeAxis.moment().applyAsDouble(from);
        double high = timeAxis.moment().applyAsDouble(to);
        InputException.require(low < high, "it must end after it begins; write [from, to]");
        return new Interval(low, high);
    }
}
