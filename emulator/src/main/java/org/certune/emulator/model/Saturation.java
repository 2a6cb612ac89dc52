package org.certune.emulator.model;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The limits at which an output stops dead, as an overflowing tank or a sensor at the end of its span does. */
public record Saturation(double floor, double ceiling) {
    private static final int FEWEST_ROWS = 8;
    /** An output that merely settles, or flickers between a coarse sensor's steps, repeats its other values too. */
    private static final double RARELY = 0.1;
    /** The least step into a limit, in typical steps, that counts as running into it. */
    private static final double ABRUPT = 0.1;

    /** Finds them in an output's readings, given its typical step. A side with no limit gets the largest number. */
    static Saturation of(double[] readings, double step) {
        var range = Arrays.stream(readings).filter(Double::isFinite).summaryStatistics();
        int[] inside = IntStream.range(1, readings.length)
                .filter(row -> range.getMin() < readings[row] && readings[row] < range.getMax())
                .toArray();
        boolean lively = Arrays.stream(inside)
                        .filter(row -> readings[row] == readings[row - 1])
                        .count()
                < RARELY * inside.length;
        return new Saturation(
                lively && stopsAt(range.getMin(), readings, step) ? range.getMin() : -Double.MAX_VALUE,
                lively && stopsAt(range.getMax(), readings, step) ? range.getMax() : Double.MAX_VALUE);
    }

    private static boolean stopsAt(double limit, double[] readings, double step) {
        return Arrays.stream(readings).filter(reading -> reading == limit).count() >= FEWEST_ROWS
                && IntStream.range(2, readings.length - 1)
                        .filter(row ->
                                readings[row] == limit && readings[row + 1] == limit && readings[row - 1] != limit)
                        .anyMatch(row -> Math.abs(readings[row - 1] - readings[row - 2]) > ABRUPT * step
                                && Math.abs(limit - readings[row - 1]) > ABRUPT * step);
    }

    boolean reached(double value) {
        return value <= floor || value >= ceiling;
    }

    double clamp(double value) {
        return Double.isFinite(value) ? Math.max(floor, Math.min(ceiling, value)) : value;
    }
}
