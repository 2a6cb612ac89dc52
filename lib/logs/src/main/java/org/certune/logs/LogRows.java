package org.certune.logs;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/**
 * A file's rows on their way to becoming a log.
 *
 * @param values {@code [signal][row]}, outputs first
 * @param times each row's time, rising within a run
 * @param lines each row's line in the file
 * @param starts the rows that begin a run
 */
record LogRows(double[][] values, int outputs, double[] times, int[] lines, BitSet starts) {
    int rows() {
        return times.length;
    }

    /** The row after the last of the run that holds {@code row}. */
    int runEnd(int row) {
        int next = starts.nextSetBit(row + 1);
        return next < 0 ? rows() : next;
    }

    /** The lines of the rows, past the first of a run, for which {@code holds}. */
    LineRanges linesWhere(IntPredicate holds) {
        LineRanges found = new LineRanges();
        IntStream.range(1, rows())
                .filter(row -> !starts.get(row) && holds.test(row))
                .forEach(row -> found.add(lines[row]));
        return found;
    }

    /** The least move that a signal makes, but no less than a negligible share of its range. */
    double resolution(int signal) {
        double[] own = values[signal];

        double least = Statistics.leastStep(own).orElse(Double.POSITIVE_INFINITY);
        return Math.max(least, 1e-5 * Statistics.range(own, 0, own.length));
    }

    /** Whether no input or disturbance moves into this row. */
    boolean inputsHold(int row) {
        return repeats(row, outputs, values.length);
    }

    /** The time since the row before. */
    double step(int row) {
        return times[row] - times[row - 1];
    }

    /** Whether signals {@code from} to {@code to - 1} are in this row as in the one before. */
    boolean repeats(int row, int from, int to) {
        for (int signal = from; signal < to; signal++) {
            if (values[signal][row] != values[signal][row - 1]
                    && !(Double.isNaN(values[signal][row]) && Double.isNaN(values[signal][row - 1]))) {
                return false;
            }
        }
        return true;
    }

    /** The rows for which {@code keep} holds; a run whose first row goes begins at its next. */
    LogRows filter(IntPredicate keep) {
        int[] kept = Tabulate.indices(rows(), keep);
        if (kept.length == rows()) {
            return this;
        }
        BitSet keptStarts = new BitSet();
        for (int row = 0, end = 0; row < kept.length; row++) {
            if (kept[row] >= end) {
                keptStarts.set(row);
                end = runEnd(kept[row]);
            }
        }
        return select(kept, keptStarts);
    }

    /** A copy of the other rows, with a new run after each stretch that goes. */
    LogRows without(BitSet rows) {
        BitSet split = (BitSet) starts.clone();
        rows.stream().filter(row -> row + 1 < rows()).forEach(row -> split.set(row + 1));
        double[][] copy = Columns.copy(values);
        return new LogRows(copy, outputs, times, lines, split).filter(row -> !rows.get(row));
    }

    /** Each run as {@code [signal][row]}. */
    List<double[][]> runs() {
        return starts.stream()
                .mapToObj(start -> Columns.slice(values, start, runEnd(start)))
                .toList();
    }

    LogRows reversed() {
        BitSet reversedStarts = new BitSet();
        starts.stream().forEach(start -> reversedStarts.set(rows() - runEnd(start)));
        return select(IntStream.range(0, rows()).map(row -> rows() - 1 - row).toArray(), reversedStarts);
    }

    private LogRows select(int[] rows, BitSet selectedStarts) {

        return new LogRows(
                Columns.select(values, rows),
                outputs,
                Tabulate.values(rows, row -> times[row]),
                Arrays.stream(rows).map(row -> lines[row]).toArray(),
                selectedStarts);
    }
}
