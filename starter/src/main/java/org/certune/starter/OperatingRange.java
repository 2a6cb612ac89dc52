package org.certune.starter;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.core.plant.Log;
import org.certune.logs.ColumnProfile;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/** Where one signal has been in a log. */
record OperatingRange(Interval logged, double median) {
    /** A signal that never moves is given some room. */
    static OperatingRange of(Log log, int signal) {
        double[] known = Statistics.finite(Tabulate.joined(log.runs(), run -> run[signal]));
        Quantiles values = Quantiles.of(known.length == 0 ? new double[1] : known);
        double stray = signal < log.signals().outputs().size() ? 0.005 : 0;
        double low = values.nearest(stray);
        double high = values.nearest(1 - stray);
        double room = low < high ? 0 : Math.max(1, Math.abs(low));
        return new OperatingRange(new Interval(low - room, high + room), values.median());
    }

    double width() {
        return logged.width();
    }

    double at(double share) {
        return logged.low() + share * width();
    }

    /** To a hundredth of the range or better. */
    String text(double value) {
        return YamlText.within(value, width());
    }

    /** Whether an input is in percent of its travel: its heading says so, and its values agree. */
    boolean isPercent(ColumnProfile column) {
        return (column.heading().contains("%")
                        || (Vocabulary.PERCENT.names(column)
                                && !column.heading().matches(".+[(\\[].*")
                                && logged.high() > 1))
                && logged.low() >= 0
                && logged.high() <= 100;
    }

    /** The sensor's noise, from second differences, of which the largest are the plant's own moves. */
    static double noise(Log log, int output) {
        double[] squaredCurvatures = log.runs().stream()
                .map(run -> Statistics.finite(run[output]))
                .flatMapToDouble(y ->
                        IntStream.range(2, y.length).mapToDouble(k -> Math.pow(y[k] - 2 * y[k - 1] + y[k - 2], 2)))
                .sorted()
                .toArray();
        // The least 95% of a normal variable's squares average 0.76 of its variance.
        return Math.sqrt(Arrays.stream(squaredCurvatures, 0, (int) (0.95 * squaredCurvatures.length))
                        .average()
                        .orElse(0)
                / (6 * 0.76));
    }
}
