package org.certune.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import org.certune.core.Interval;
import org.certune.systems.series.Series;

/**
 * Where the log has been in one signal.
 *
 * @param edges the low and high end of each stretch of values, in order
 * @param width their total width
 */
public record Coverage(double[] edges, double width) {
    /** At most this many rows at either end, and one in fifty, may be strays, such as a logger's first zeros. */
    private static final int MOST_STRAYS = 10;

    /**
     * An output covers what each run passed through, so the land between two runs is not covered. An input jumps from
     * level to level, so it covers all between its extremes.
     */
    static Coverage of(Series series, int signal, boolean output) {
        double[] values = series.filled(signal);
        Interval bulk = withoutStrays(values);
        List<Interval> runs = new ArrayList<>();
        for (int from = 0, to = 1; output && to <= values.length; to++) {
            if (to == values.length || series.age(to) == 0) {
                var run = Arrays.stream(values, from, to).filter(bulk::contains).summaryStatistics();
                if (run.getCount() > 1) {
                    runs.add(new Interval(run.getMin(), run.getMax()));
                }
                from = to;
            }
        }
        List<Interval> merged = runs.isEmpty() ? List.of(bulk) : merge(runs);
        return new Coverage(
                merged.stream()
                        .flatMapToDouble(stretch -> DoubleStream.of(stretch.low(), stretch.high()))
                        .toArray(),
                merged.stream().mapToDouble(Interval::width).sum());
    }

    /** A stray lies further from the rest than the rest is wide. */
    private static Interval withoutStrays(double[] values) {
        double[] sorted =
                Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
        if (sorted.length == 0) {
            return new Interval(0, 0);
        }
        int low = Math.min(MOST_STRAYS, sorted.length / 50);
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

    private static List<Interval> merge(List<Interval> stretches) {
        List<Interval> merged = new ArrayList<>();
        for (Interval next : stretches.stream()
                .sorted(Comparator.comparingDouble(Interval::low))
                .toList()) {
            int last = merged.size() - 1;
            if (last >= 0 && next.low() <= merged.get(last).high()) {
                merged.set(
                        last,
                        new Interval(
                                merged.get(last).low(),
                                Math.max(merged.get(last).high(), next.high())));
            } else {
                merged.add(next);
            }
        }
        return merged;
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
