package org.certune.numerics;

import java.util.Arrays;

/**
 * Linear regression that takes its rows one at a time, by the normal equations. Regressors are scaled to unit length,
 * and a slight ridge gives one that is constant at zero, or a copy of another, a harmless coefficient. Columns that
 * are nearly dependent, and whose coefficients matter, need a {@link QrProblem}.
 */
public final class LeastSquares {
    private static final double RIDGE = 1e-12;

    /** The coefficients, and the sum of squared residuals that they leave. */
    public record Solution(double[] coefficients, double squaredError) {}

    private final double[][] gram;
    private final double[] moments;
    private double targetSquares;
    private int rows;

    public LeastSquares(int regressors) {
        gram = new double[regressors][regressors];
        moments = new double[regressors];
    }

    /** The best coefficients of {@code [regressor][row]}. */
    public static double[] of(double[][] columns, double[] target) {
        LeastSquares fit = new LeastSquares(columns.length);
        double[] regressors = new double[columns.length];
        for (int row = 0; row < target.length; row++) {
            fit.add(Columns.get(columns, row, regressors), target[row]);
        }
        return fit.solve(columns.length).coefficients();
    }

    /** A row with a value that is not finite is left out. */
    public void add(double[] regressors, double target) {
        double sum = target;
        for (double regressor : regressors) {
            sum += regressor;
        }
        if (!Double.isFinite(sum)) {
            return;
        }
        for (int i = 0; i < moments.length; i++) {
            moments[i] += regressors[i] * target;
            for (int j = i; j < moments.length; j++) {
                gram[i][j] += regressors[i] * regressors[j];
            }
        }
        targetSquares += target * target;
        rows++;
    }

    public int rows() {
        return rows;
    }

    /** The fit on the first {@code leading} regressors alone, so that nested models share their sums. */
    public Solution solve(int leading) {
        double[] scale = Tabulate.values(leading, i -> gram[i][i] > 0 ? 1 / Math.sqrt(gram[i][i]) : 0);
        double[][] scaled = new double[leading][leading];
        for (int i = 0; i < leading; i++) {
            for (int j = i; j < leading; j++) {
                scaled[i][j] = gram[i][j] * scale[i] * scale[j] + (i == j ? RIDGE * leading : 0);
            }
        }
        double[] coefficients = new double[leading];
        Cholesky.inPlace(scaled, leading).ifPresent(factor -> {
            Arrays.setAll(coefficients, i -> moments[i] * scale[i]);
            factor.solve(coefficients);
            Arrays.setAll(coefficients, i -> coefficients[i] * scale[i]);
        });
        double explained = Vectors.dot(coefficients, moments, 0, leading);
        return new Solution(coefficients, Math.max(RIDGE * targetSquares, targetSquares - explained));
    }
}
