package org.certune.numerics;

/** Fixed points in units of their length scales, laid out so that vectors run across the points. Immutable. */
public final class Centres {
    /** The length scale of a coordinate that the kernel does not act along. Such a coordinate costs nothing. */
    public static final double IGNORED = 1e100;

    /** Coordinates handled in one pass. Rows of zeros fill up the last pass. */
    static final int PASS = 3;

    /** The coordinate of each row. */
    final int[] used;

    /** {@code [row][point]}, scaled and padded. */
    final double[][] rows;

    final double[] inverseScales;
    final double[] zeros;
    private final int count;

    /** Copies the first {@code count} points of {@code [coordinate][point]}. */
    public Centres(double[][] coordinates, int count, double[] lengthScales) {
        this.count = count;
        used = Tabulate.indices(lengthScales.length, d -> !(lengthScales[d] >= IGNORED));
        inverseScales = Tabulate.values(used.length, row -> 1 / lengthScales[used[row]]);
        zeros = new double[Vectors.padded(count)];
        rows = new double[Math.max(1, (used.length + PASS - 1) / PASS) * PASS][];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = row < used.length ? scaled(coordinates[used[row]], inverseScales[row]) : zeros;
        }
    }

    private double[] scaled(double[] values, double factor) {
        double[] scaled = new double[zeros.length];
        Vectors.addScaled(factor, values, scaled, 0, count);
        return scaled;
    }

    public int count() {
        return count;
    }

    /** A point's place along one of the rows. */
    double along(int row, double[] point) {
        return row < used.length ? point[used[row]] * inverseScales[row] : 0;
    }
}
