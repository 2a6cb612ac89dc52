package org.certune.numerics;

import java.util.Optional;

/** The factor L of a positive definite A = L·Lᵀ. It is immutable, so threads may share it. */
public final class Cholesky {
    /** Rows updated together, so that a strip of the earlier rows is reused while it is in the cache. */
    private static final int PANEL = 5 * Products.TILE_ROWS;

    /** L on and below the diagonal and Lᵀ above it, so that both solves read along rows. */
    private final double[][] factor;

    private final int size;

    private Cholesky(double[][] factor, int size) {
        this.factor = factor;
        this.size = size;
    }

    /**
     * Factors the leading {@code size} rows and columns in place; the factor keeps the array. Only the diagonal and the
     * triangle above it are read. Empty where the matrix is not positive definite.
     */
    public static Optional<Cholesky> inPlace(double[][] matrix, int size) {
        for (int i = 0; i < size; i++) {
            eliminateAbove(matrix, matrix, i, size, i, size);
            double[] row = matrix[i];
            if (!(row[i] > 0) || Double.isInfinite(row[i])) {
                return Optional.empty();
            }
            row[i] = Math.sqrt(row[i]);
            double reciprocal = 1 / row[i];
            for (int j = i + 1; j < size; j++) {
                row[j] *= reciprocal;
                matrix[j][i] = row[j];
            }
        }
        return Optional.of(new Cholesky(matrix, size));
    }

    /**
     * Completes x[i] −= Σ L[i][k]·x[k] over k &lt; i, for columns [from, to). The first row of a panel, and of a tile,
     * does the bulk of that work for the rows that follow it.
     */
    private static void eliminateAbove(double[][] lower, double[][] x, int i, int size, int from, int to) {
        int panel = i - i % PANEL;
        int tile = i - i % Products.TILE_ROWS;
        if (i == tile && i > 0) {
            Span rows = new Span(i, Math.min(size, i + (i == panel ? PANEL : Products.TILE_ROWS)));
            Products.add(-1, lower, x, x, rows, new Span(from, to), new Span(i == panel ? 0 : panel, i));
        }
        for (int k = tile; k < i; k++) {
            Vectors.addScaled(-lower[i][k], x[k], x[i], from, to);
        }
    }

    public int size() {
        return size;
    }

    /** L[row][column], which is 0 above the diagonal. */
    public double lower(int row, int column) {
        return column <= row ? factor[row][column] : 0;
    }

    /** ln det A. */
    public double logDeterminant() {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += Math.log(factor[i][i]);
        }
        return 2 * sum;
    }

    /** x ← L⁻¹x. Leading zeros cost nothing. */
    public void forward(double[] x) {
        int first = 0;
        while (first < size && x[first] == 0) {
            first++;
        }
        for (int i = first; i < size; i++) {
            x[i] = (x[i] - Vectors.dot(factor[i], x, first, i)) / factor[i][i];
        }
    }

    /** x ← L⁻ᵀx. */
    public void backward(double[] x) {
        for (int i = size - 1; i >= 0; i--) {
            x[i] = (x[i] - Vectors.dot(factor[i], x, i + 1, size)) / factor[i][i];
        }
    }

    /** x ← A⁻¹x. */
    public void solve(double[] x) {
        forward(x);
        backward(x);
    }

    /** X ← L⁻¹X for the first {@code columns} columns, each independent of the others to the last bit. */
    public void forward(double[][] x, int columns) {
        for (int i = 0; i < size; i++) {
            forwardRow(x, i, columns);
        }
    }

    private void forwardRow(double[][] x, int i, int columns) {
        eliminateAbove(factor, x, i, size, 0, columns);
        Vectors.scale(1 / factor[i][i], x[i], 0, columns);
    }

    private void backwardTile(double[][] x, int end, int columns) {
        int start = Math.max(0, end - Products.TILE_ROWS);
        Products.add(-1, factor, x, x, new Span(start, end), Span.upTo(columns), new Span(end, size));
        for (int i = end - 1; i >= start; i--) {
            for (int k = i + 1; k < end; k++) {
                Vectors.addScaled(-factor[i][k], x[k], x[i], 0, columns);
            }
            Vectors.scale(1 / factor[i][i], x[i], 0, columns);
        }
    }

    /** A⁻¹, whole and symmetric. Its rows are {@link Vectors#padded}. */
    public double[][] inverse() {
        double[][] x = new double[size][Vectors.padded(size)];
        // L⁻¹ is lower triangular and A⁻¹ symmetric, so neither solve needs columns far beyond the diagonal.
        for (int i = 0; i < size; i++) {
            x[i][i] = 1;
            forwardRow(x, i, Vectors.padded(i + 1));
        }
        for (int end = size; end > 0; end -= Products.TILE_ROWS) {
            backwardTile(x, end, Vectors.padded(end));
        }
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < i; j++) {
                x[j][i] = x[i][j];
            }
        }
        return x;
    }
}
