package org.certune.core.plant;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;

/**
 * A plant's record at the controller's period, in the log's units. Row k holds the outputs measured at k and the inputs
 * applied from k to k + 1.
 *
 * @param runs unbroken stretches, each as {@code [signal][row]}; a missing value is NaN
 * @param operation how the loops were run; empty where no set point or mode is logged
 * @param finerRuns the runs before they were resampled to a longer period; empty where they were not
 * @param wraps by output, the modulus of an angle or a counter that was made continuous
 * @param sameRow whether the inputs were moved up a row, since an output answered within their own
 * @param readingAge how old a reading may be when a controller on its own clock takes it, where the log held each reading
 *     for several rows
 */
public record Log(
        Signals signals,
        double period,
        List<double[][]> runs,
        List<LoopStretch> operation,
        List<double[][]> finerRuns,
        Map<Integer, Double> wraps,
        boolean sameRow,
        double readingAge) {
    public Log {
        runs = List.copyOf(runs);
        operation = List.copyOf(operation);
        finerRuns = List.copyOf(finerRuns);
        wraps = Map.copyOf(wraps);
    }

    /** A log with no set-point or mode columns. */
    public Log(Signals signals, double period, List<double[][]> runs) {
        this(signals, period, runs, List.of(), List.of(), Map.of(), false, 0);
    }

    /** The range and the average of a signal's known values. */
    public DoubleSummaryStatistics statistics(int signal) {
        return runs.stream()
                .flatMapToDouble(run -> Arrays.stream(run[signal]))
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    /** Whether a signal takes more than one value. */
    public boolean moves(int signal) {
        return statistics(signal).getMin() < statistics(signal).getMax();
    }

    /** Over all the runs. */
    public int rows() {
        return runs.stream().mapToInt(run -> run[0].length).sum();
    }

    public int longestRun() {
        return runs.stream().mapToInt(run -> run[0].length).max().orElse(0);
    }
}
