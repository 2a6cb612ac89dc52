package org.certune.numerics;

/** AᵀA, the products of columns with each other, from which normal equations are made. */
public final class Gram {
    private Gram() {}

    /** Over the first {@code rows} entries of each column. Only the diagonal and the triangle above it count. */
    public static double[][] of(double[][] columns, int rows) {
        double[][] gram = new double[columns.length][columns.length];
        for (int i = 0; i < columns.length; i++) {
            for (int j = i; j < columns.length; j++) {
                gram[i][j] = Vectors.dot(columns[i], columns[j], 0, rows);
            }
        }
        return gram;
    }
}
