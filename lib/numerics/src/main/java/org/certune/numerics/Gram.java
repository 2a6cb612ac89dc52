package org.certune.numerics;

/** AᵀA, the products of columns with each other, from which normal equations are made. */
public final class Gram {
    private Gram() {}

    /** Over the first {@code rows} entries of each column. Only the diagonal and the triangle above it count. */
    public static double[][] of(double[][] columns, int rows) {
        double[][] gram = new double[columns.length][columns.length];
        int last = columns.length - 1;
        for (int i = 0; i <= last; i += 2) {
            for (int j = i; j <= last; j += 2) {
                fillTile(columns, rows, gram, i, Math.min(last, i + 1), j, Math.min(last, j + 1));
            }
        }
        return gram;
    }

    /** Four sums at once share their loads, and do not wait for each other. */
    private static void fillTile(double[][] columns, int rows, double[][] gram, int i, int nextI, int j, int nextJ) {
        double[] a = columns[i];
        double[] b = columns[nextI];
        double[] c = columns[j];
        double[] d = columns[nextJ];
        double ac = 0;
        double ad = 0;
        double bc = 0;
        double bd = 0;
        for (int row = 0; row < rows; row++) {
            ac += a[row] * c[row];
            ad += a[row] * d[row];
            bc += b[row] * c[row];
            bd += b[row] * d[row];
        }
        gram[i][j] = ac;
        gram[i][nextJ] = ad;
        gram[nextI][j] = bc;
        gram[nextI][nextJ] = bd;
    }
}
