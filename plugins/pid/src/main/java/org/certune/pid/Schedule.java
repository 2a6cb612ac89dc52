package org.certune.pid;

import java.util.List;
import org.certune.core.Help;
import org.certune.core.Inline;
import org.certune.core.InputException;
import org.certune.core.Required;

/** Gains that follow a signal: linear between the points, and constant beyond the ends. */
public record Schedule(
        @Help("What the gains follow: an output, a disturbance, an input as last applied, or NAME.setpoint.")
        String signal,

        @Help("The gains at two or more values of the signal, in rising order.") @Required
        List<Point> points) {
    public record Point(
            @Help("The signal's value.") double at,

            @Inline @Help("The gains there; those left out are the loop's own.")
            Gains gains) {}

    public Schedule {
        InputException.require(
                points.size() >= 2, "points", "give at least two, as in [{at: 2, kp: 1}, {at: 8, kp: 3}]");
        for (int i = 0; i < points.size(); i++) {
            double at = points.get(i).at();
            InputException.require(
                    Double.isFinite(at) && (i == 0 || at > points.get(i - 1).at()),
                    "points." + i + ".at",
                    "must be finite, and above that of the point before");
        }
    }
}
