package org.certune.systems.series;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What an output's readings show of its sensor.
 *
 * @param floor where it stops dead, as an empty tank or the end of a span does; the least number if nowhere
 * @param ceiling the same above
 * @param resolution the step in which a coarse sensor moves; 0 for a fine one
 * @param hides whether the plant goes on beyond those limits, unseen, rather than overflowing
 * @param profile how its noise changes with the level, where it does
 */
public record Sensor(
        double floor,
        double ceiling,
        double resolution,
        boolean hides,
        @Nullable NoiseProfile profile) {
    private static final int FEWEST_ROWS_AT_LIMIT = 8;
    private static final int FEWEST_LEVELS = 5;
    /** The share of repeated readings from which a sensor is coarse. */
    private static final double COARSE = 0.02;
    /** The share below which repeats at an extreme mean more than a plant that settles or a sensor that is coarse. */
    private static final double LIVELY = 0.1;
    /** The least step into a limit, in typical steps, that counts as running into it. */
    private static final double ABRUPT = 0.1;

    /** Studies an output's readings, given its typical step. */
    static Sensor of(double[] readings, double step) {
        var range = Arrays.stream(readings).filter(Double::isFinite).summaryStatistics();
        double[] changes = IntStream.range(1, readings.length)
                .filter(row -> range.getMin() < readings[row] && readings[row] < range.getMax())
                .mapToDouble(row -> Math.abs(readings[row] - readings[row - 1]))
                .filter(Double::isFinite)
                .toArray();
        double repeats = Arrays.stream(changes)
                .map(change -> change == 0 ? 1 : 0)
                .average()
                .orElse(1);
        double finest =
                Arrays.stream(changes).filter(change -> change > 0).min().orElse(0);
        return new Sensor(
                repeats < LIVELY && stopsAt(range.getMin(), readings, step) ? range.getMin() : -Double.MAX_VALUE,
                repeats < LIVELY && stopsAt(range.getMax(), readings, step) ? range.getMax() : Double.MAX_VALUE,
                repeats > COARSE && FEWEST_LEVELS * finest <= range.getMax() - range.getMin() ? finest : 0,
                false,
                null);
    }

    /** The factor on the noise at this level. */
    public double noiseFactor(double level) {
        return profile == null ? 1 : profile.at(level);
    }

    private static boolean stopsAt(double limit, double[] readings, double step) {
        return Arrays.stream(readings).filter(reading -> reading == limit).count() >= FEWEST_ROWS_AT_LIMIT
                && IntStream.range(1, readings.length - 1)
                        .anyMatch(row -> readings[row] == limit
                                && readings[row + 1] == limit
                                && Math.abs(limit - readings[row - 1]) > ABRUPT * step);
    }

    /** The standard deviation of the rounding, which is the least that the sensor's noise can be. */
    public double roundingSd() {
        return resolution / Math.sqrt(12);
    }

    public boolean limited() {
        return floor > -Double.MAX_VALUE || ceiling < Double.MAX_VALUE;
    }

    public boolean saturated(double value) {
        return value <= floor || value >= ceiling;
    }

    /** Where the plant's own value ends up. */
    public double confine(double value) {
        return hides ? value : clamp(value);
    }

    public double clamp(double value) {
        return Double.isFinite(value) ? Math.max(floor, Math.min(ceiling, value)) : value;
    }

    /** The reading of a value, on a scale whose marks are shifted by {@code phase} steps. */
    public double round(double value, double phase) {
        return resolution > 0 ? resolution * (Math.rint(value / resolution + phase) - phase) : value;
    }
}
