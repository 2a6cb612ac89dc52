package org.certune.logs;

import java.util.BitSet;

/**
 * Puts samples on the controller's period. An output is the one reading nearest in time, because averaging would hide
 * noise that the controller will see. An input or a disturbance is its average over the period that follows.
 */
record Resampling(LogRows samples, double period, double lasts) {
    /** The share of a period for which an input must be known. */
    private static final double KNOWN = 0.5;
    /** Rounding error in times, as a share of the period. */
    private static final double SLACK = 1e-6;

    /** One row for each period of each run. A row's inputs hold until the next row, but no longer than {@code lasts}. */
    static LogRows of(LogRows samples, double period, double lasts) {
        Resampling resampling = new Resampling(samples, period, lasts);
        int rows = samples.starts().stream().map(resampling::steps).sum();
        LogRows result = new LogRows(
                new double[samples.values().length][rows],
                samples.outputs(),
                new double[rows],
                new int[rows],
                new BitSet());
        int first = 0;
        for (int start : samples.starts().stream().toArray()) {
            resampling.fill(start, result, first);
            first += resampling.steps(start);
        }
        return result;
    }

    private int steps(int start) {
        return 1 + (int) ((samples.times()[samples.runEnd(start) - 1] - samples.times()[start]) / period + SLACK);
    }

    /** Writes the run that begins at {@code start} into {@code result}, from its row {@code first}. */
    private void fill(int start, LogRows result, int first) {
        double[] times = samples.times();
        double[][] values = samples.values();
        int end = samples.runEnd(start);
        int steps = steps(start);
        result.starts().set(first);
        for (int step = 0, row = start; step < steps; step++) {
            double time = times[start] + step * period;
            while (row + 1 < end && times[row + 1] <= time + SLACK * period) {
                row++;
            }
            int nearest = row + 1 < end && times[row + 1] - time < time - times[row] ? row + 1 : row;
            boolean near = Math.abs(times[nearest] - time) <= (0.5 + SLACK) * Math.min(period, lasts);
            for (int signal = 0; signal < values.length; signal++) {
                boolean sampled = signal < samples.outputs() || step == steps - 1;
                double reading = near ? values[signal][nearest] : Double.NaN;
                if (Double.isNaN(reading) && signal < samples.outputs()) {
                    reading = nearestKnown(values[signal], row, start, end, time);
                }
                result.values()[signal][first + step] = sampled ? reading : average(values[signal], row, end, time);
            }
            result.times()[first + step] = step * period;
            result.lines()[first + step] = samples.lines()[nearest];
        }
    }

    /** The nearest reading within half a period of {@code time}, which falls at or after {@code row}; or NaN. */
    private double nearestKnown(double[] output, int row, int start, int end, double time) {
        double[] times = samples.times();
        double reading = Double.NaN;
        double distance = (0.5 - SLACK) * period;
        for (int direction : new int[] {-1, 1}) {
            for (int at = direction < 0 ? row : row + 1;
                    at >= start && at < end && Math.abs(times[at] - time) < distance;
                    at += direction) {
                if (!Double.isNaN(output[at])) {
                    reading = output[at];
                    distance = Math.abs(times[at] - time);
                }
            }
        }
        return reading;
    }

    /** Sums departures from the first value, so that an input that holds still comes back to the last bit. */
    private double average(double[] input, int first, int end, double from) {
        double[] times = samples.times();
        double base = Double.NaN;
        double sum = 0;
        double known = 0;
        for (int row = first; row < end && times[row] < from + period; row++) {
            double until = Math.min(times[row] + lasts, row + 1 < end ? times[row + 1] : Double.POSITIVE_INFINITY);
            double span = Math.min(until, from + period) - Math.max(times[row], from);
            if (span > SLACK * period && !Double.isNaN(input[row])) {
                base = Double.isNaN(base) ? input[row] : base;
                sum += span * (input[row] - base);
                known += span;
            }
        }
        return known > (KNOWN + SLACK) * period ? base + sum / known : Double.NaN;
    }
}
