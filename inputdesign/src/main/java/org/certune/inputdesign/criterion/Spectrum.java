package org.certune.inputdesign.criterion;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The eigenvalues of a small symmetric matrix, in rising order, by Jacobi's method. It keeps small eigenvalues accurate
 * when parameters differ in size by many orders, which QR iteration does not.
 *
 * @param vectors one row for each eigenvalue
 */
public record Spectrum(double[] values, double[][] vectors) {
    private static final int MOST_SWEEPS = 40;

    public static Spectrum of(double[][] matrix) {
        int n = matrix.length;
        double[][] a = Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
        double[][] vectors = new double[n][n];
        for (int i = 0; i < n; i++) {
            vectors[i][i] = 1;
        }
        boolean rotated = true;
        for (int sweep = 0; rotated && sweep < MOST_SWEEPS; sweep++) {
            rotated = false;
            for (int p = 0; p < n; p++) {
                for (int q = p + 1; q < n; q++) {
                    if (Math.abs(a[p][q]) > 1e-16 * Math.sqrt(Math.abs(a[p][p] * a[q][q]))) {
                        rotate(a, vectors, p, q);
                        rotated = true;
                    }
                }
            }
        }
        List<Integer> order = IntStream.range(0, n)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> a[i][i]))
                .toList();
        return new Spectrum(
                order.stream().mapToDouble(i -> a[i][i]).toArray(),
                order.stream().map(i -> vectors[i]).toArray(double[][]::new));
    }

    /** The spectrum of D·matrix·D, where D holds {@code scales} on its diagonal. */
    public static Spectrum of(double[][] matrix, double[] scales) {
        double[][] scaled = new double[matrix.length][matrix.length];
        for (int i = 0; i < scaled.length; i++) {
            for (int j = 0; j < scaled.length; j++) {
                scaled[i][j] = scales[i] * matrix[i][j] * scales[j];
            }
        }
        return of(scaled);
    }

    /** One diagonal element of the inverse. */
    public double inverseAt(int index) {
        return IntStream.range(0, values.length)
                .mapToDouble(k -> vectors[k][index] * vectors[k][index] / values[k])
                .sum();
    }

    private static void rotate(double[][] a, double[][] vectors, int p, int q) {
        double cotangent = (a[q][q] - a[p][p]) / (2 * a[p][q]);
        double tangent = Math.copySign(1, cotangent) / (Math.abs(cotangent) + Math.hypot(cotangent, 1));
        double cosine = 1 / Math.sqrt(1 + tangent * tangent);
        double first = a[p][p] - tangent * a[p][q];
        double second = a[q][q] + tangent * a[p][q];
        turn(a[p], a[q], cosine, tangent * cosine);
        turn(vectors[p], vectors[q], cosine, tangent * cosine);
        for (int k = 0; k < a.length; k++) {
            a[k][p] = a[p][k];
            a[k][q] = a[q][k];
        }
        a[p][p] = first;
        a[q][q] = second;
        a[p][q] = 0;
        a[q][p] = 0;
    }

    private static void turn(double[] x, double[] y, double cosine, double sine) {
        for (int k = 0; k < x.length; k++) {
            double old = x[k];
            x[k] = cosine * old - sine * y[k];
            y[k] = sine * old + cosine * y[k];
        }
    }
}
