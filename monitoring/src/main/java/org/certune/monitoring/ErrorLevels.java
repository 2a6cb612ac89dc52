package org.certune.monitoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.certune.numerics.Columns;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/**
 * The usual size of one output's prediction errors. Each figure is a median over windows, so that an upset now and then
 * does not count. A figure is NaN where there are too few errors.
 *
 * @param noise the standard deviation of their white part, from their changes in a step
 * @param scatter their standard deviation about each window's own mean
 * @param bias their mean; {@code biasError} is its standard error
 * @param rows how many errors there are
 */
record ErrorLevels(double noise, double scatter, double bias, double biasError, int rows) {
    private static final int WINDOW = 40;
    private static final int BIAS_BLOCKS = 5;

    static ErrorLevels of(Series record, double[] errors) {
        List<double[]> windows = new ArrayList<>();
        for (int from = 0, to = 1; to <= errors.length; to++) {
            if (to - from == WINDOW || !record.continues(to - 1)) {
                windows.add(
                        Arrays.stream(errors, from, to).filter(Double::isFinite).toArray());
                from = to;
            }
        }
        windows.removeIf(window -> window.length < 3);
        double[] all = Statistics.finite(errors);
        IntUnaryOperator edge = block -> all.length * block / BIAS_BLOCKS;
        double[] blocks = Tabulate.values(
                BIAS_BLOCKS,
                i -> Arrays.stream(all, edge.applyAsInt(i), edge.applyAsInt(i + 1))
                        .average()
                        .orElse(Double.NaN));
        double scatter = median(windows, window -> Columns.spread(window, 0));
        double noise = median(windows, ErrorLevels::noise);
        return new ErrorLevels(noise, scatter, Columns.mean(blocks), Columns.spread(blocks, 0), all.length);
    }

    private static double noise(double[] window) {
        int steps = window.length - 1;
        return Math.sqrt(Statistics.sum(steps, i -> Math.pow(window[i + 1] - window[i], 2) / 2) / steps);
    }

    private static double median(List<double[]> windows, ToDoubleFunction<double[]> figure) {
        return windows.isEmpty()
                ? Double.NaN
                : Quantiles.of(Tabulate.values(windows, figure)).median();
    }
}
