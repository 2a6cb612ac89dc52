package org.certune.monitoring;

import static org.certune.systems.series.ActiveRows.BLOCK;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/** Where a record moves. */
final class Activity {
    static final int MOST_ROWS = 3000;

    /** A block is lively where a signal covers this many times its range in a quiet block. */
    private static final double LIVELY = 2;

    private static final int SMOOTHED_ROWS = 8;

    private Activity() {}

    /** The last rows, and before them the latest lively ones: a check is about the plant as it is now. */
    static Series latest(Series record) {
        int blocks = (record.rows() + BLOCK - 1) / BLOCK;
        if (record.rows() <= MOST_ROWS) {
            return record;
        }
        boolean[] wanted = new boolean[blocks];
        wanted[blocks - 1] = true;
        wanted[blocks - 2] = true;
        for (int signal = 0; signal < record.signals(); signal++) {
            double[] values = record.filled(signal);
            double[] ranges = Tabulate.values(
                    blocks,
                    block -> Statistics.range(values, block * BLOCK, Math.min(values.length, (block + 1) * BLOCK + 1)));
            double quiet = Quantiles.of(ranges).at(0.25);
            // A move needs the rows before it, and its answer those after.
            IntStream.range(0, blocks)
                    .filter(block -> ranges[block] > LIVELY * quiet)
                    .forEach(block -> Arrays.fill(wanted, Math.max(0, block - 1), Math.min(blocks, block + 2), true));
        }
        Set<Integer> kept = Statistics.ranking(blocks, block -> (wanted[block] ? 0 : blocks) - block)
                .limit(MOST_ROWS / BLOCK)
                .collect(Collectors.toSet());
        return record.keeping(row -> kept.contains(row / BLOCK));
    }

    /** The range of a signal's means over a few rows, which leaves out most of its noise. */
    static double swing(Series record, int signal) {
        double[] values = record.filled(signal);
        int rows = Math.max(1, Math.min(SMOOTHED_ROWS, record.longestRun() / SMOOTHED_ROWS));
        double[] means = Tabulate.values(
                values.length / rows,
                i -> Arrays.stream(values, i * rows, (i + 1) * rows).average().orElseThrow());
        return Statistics.range(means, 0, means.length);
    }
}
