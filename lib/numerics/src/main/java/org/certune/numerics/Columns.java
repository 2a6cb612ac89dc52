package org.certune.numerics;

import java.util.Arrays;

/** Small helpers for data laid out {@code [coordinate][point]}. */
public final class Columns {
    private Columns() {}

    /** Copies one point into {@code point}, as far as both have coordinates, and returns that. */
    public static double[] get(double[][] points, int index, double[] point) {
        for (int d = 0; d < Math.min(points.length, point.length); d++) {
            point[d] = points[d][index];
        }
        return point;
    }

    /** Writes {@code point} into its column. */
    public static void set(double[][] points, int index, double[] point) {
        for (int d = 0; d < points.length; d++) {
            points[d][index] = point[d];
        }
    }

    /** The points with these indices. */
    public static double[][] select(double[][] points, int[] indices) {
        return Tabulate.rows(points, values -> Tabulate.values(indices, i -> values[i]));
    }

    /** The points in [from, to). */
    public static double[][] slice(double[][] points, int from, int to) {
        return Tabulate.rows(points, values -> Arrays.copyOfRange(values, from, to));
    }

    /** One point as a batch of its own. */
    public static double[][] of(double[] point) {
        return Tabulate.rows(point.length, d -> new double[] {point[d]});
    }

    /** One point, as a new array. */
    public static double[] get(double[][] points, int index) {
        return get(points, index, new double[points.length]);
    }

    public static double[][] copy(double[][] rows) {
        return Tabulate.rows(rows.length, row -> Arrays.copyOf(rows[row], rows[row].length));
    }

    /** The mean of the finite values, or 0 where there are none. */
    public static double mean(double[] values) {
        return Statistics.summary(values).getAverage();
    }

    /** The standard deviation of the finite values, or {@code fallback} where they differ only by rounding. */
    public static double spread(double[] values, double fallback) {
        double spread = Math.sqrt(mean(Tabulate.map(Statistics.centred(values), value -> value * value)));
        return spread > 1e-13 * Math.abs(mean(values)) ? spread : fallback;
    }
}
