package org.certune.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.certune.core.Interval;
import org.certune.numerics.Span;
import org.certune.numerics.Statistics;
import org.certune.systems.series.Series;

/**
 * Where the log has been in one signal.
 *
 * @param edges the low and high end of each stretch of values, in order
 * @param width their total width
 */
public record Coverage(double[] edges, double width) {
    /** At most this many rows at either end, and one in fifty, may be outliers, such as a logger's first zeros. */
    private static final int MOST_OUTLIERS = 10;

    /**
     * An output covers what each run passed through, so the land between two runs is not covered. An input jumps from
     * level to level, so it covers all between its extremes.
     */
    static Coverage of(Series series, int signal, boolean output) {
        double[] values = series.filled(signal);
        Interval bulk = withoutOutliers(values);
        List<Interval> runs = new ArrayList<>();
        for (Span span : output ? series.spans() : List.<Span>of()) {
            var run = Arrays.stream(values, span.from(), span.to())
                    .filter(bulk::contains)
                    .summaryStatistics();
            if (run.getCount() > 1) {
                runs.add(new Interval(run.getMin(), run.getMax()));
            }
        }
        double[] edges = union(runs.isEmpty() ? List.of(bulk) : runs);
        return new Coverage(edges, Statistics.sum(edges.length / 2, i -> edges[2 * i + 1] - edges[2 * i]));
    }

    /** An outlier is further from the bulk of the values than the bulk's own range. */
    private static Interval withoutOutliers(double[] values) {
        double[] sorted =
                Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
        if (sorted.length == 0) {
            return new Interval(0, 0);
        }
        int low = Math.min(MOST_OUTLIERS, sorted.length / 50);
        int high = sorted.length - 1 - low;
        double width = sorted[high] > sorted[low] ? sorted[high] - sorted[low] : Double.POSITIVE_INFINITY;
        while (low > 0 && sorted[low] - sorted[low - 1] <= Math.max(width, sorted[high] - sorted[low])) {
            low--;
        }
        while (high + 1 < sorted.length
                && sorted[high + 1] - sorted[high] <= Math.max(width, sorted[high] - sorted[low])) {
            high++;
        }
        return new Interval(sorted[low], sorted[high]);
    }

    /** With the low and the high ends each in order, there is a gap wherever a low end is above the high end before it. */
    private static double[] union(List<Interval> stretches) {
        double[] lows = stretches.stream().mapToDouble(Interval::low).sorted().toArray();
        double[] highs = stretches.stream().mapToDouble(Interval::high).sorted().toArray();
        DoubleStream.Builder edges = DoubleStream.builder().add(lows[0]);
        for (int i = 1; i < lows.length; i++) {
            if (lows[i] > highs[i - 1]) {
                edges.add(highs[i - 1]).add(lows[i]);
            }
        }
        return edges.add(highs[highs.length - 1]).build().toArray();
    }

    /** From the least value that is covered to the greatest. */
    Interval range() {
        return new Interval(edges[0], edges[edges.length - 1]);
    }

    /** From the nearest stretch, in widths; 0 for NaN. */
    double distance(double value) {
        double gap = Double.POSITIVE_INFINITY;
        for (int i = 0; i < edges.length; i += 2) {
            gap = Math.min(gap, Math.max(edges[i] - value, value - edges[i + 1]));
        }
        gap -= 1e-12 * Math.abs(edges[edges.length - 1]);
        return gap > 0 ? gap / width : 0;
    }
}
