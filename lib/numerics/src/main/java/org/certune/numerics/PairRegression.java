package org.certune.numerics;

import java.util.Arrays;
import java.util.List;

/**
 * The ARX regression y[k] = c + Σ aᵢ·y[k − i] + Σ bᵢ·u[k − i] + b₀·u[k] of one signal on another. Its terms stand in
 * that order, so a fit to the leading ones leaves out the present value, and then the cause altogether.
 */
public record PairRegression(LeastSquares sums) {
    public static final int ORDER = 4;

    private static final int HORIZON = 200;

    /** Over the first {@code mostRows} complete rows of runs of {@code [signal][row]}. */
    public static PairRegression of(List<double[][]> runs, int effect, int cause, int mostRows) {
        LeastSquares sums = new LeastSquares(2 + 2 * ORDER);
        double effectMean = mean(runs, effect);
        double causeMean = mean(runs, cause);
        double[] terms = new double[2 + 2 * ORDER];
        terms[0] = 1;
        for (double[][] run : runs) {
            for (int row = ORDER; row < run[0].length && sums.rows() < mostRows; row++) {
                for (int lag = 1; lag <= ORDER; lag++) {
                    terms[lag] = run[effect][row - lag] - effectMean;
                    terms[ORDER + lag] = run[cause][row - lag] - causeMean;
                }
                terms[1 + 2 * ORDER] = run[cause][row] - causeMean;
                sums.add(terms, run[effect][row] - effectMean);
            }
        }
        return new PairRegression(sums);
    }

    private static double mean(List<double[][]> runs, int signal) {
        return runs.stream()
                .flatMapToDouble(run -> Arrays.stream(run[signal]))
                .filter(Double::isFinite)
                .average()
                .orElse(0);
    }

    public LeastSquares.Solution onOwnPast() {
        return sums.solve(1 + ORDER);
    }

    public LeastSquares.Solution onPast() {
        return sums.solve(1 + 2 * ORDER);
    }

    public LeastSquares.Solution onPresent() {
        return sums.solve(2 + 2 * ORDER);
    }

    /** Whether b₀ is beyond chance. */
    public boolean presentMatters() {
        return sums.rows() >= 10 * ORDER
                && sums.rows() * Math.log(onPast().squaredError() / onPresent().squaredError())
                        > Significance.LIKELIHOOD_RATIO;
    }

    /** b₀, b₁ and so on. */
    public double[] numerator() {
        double[] coefficients = onPresent().coefficients();
        double[] numerator = Arrays.copyOfRange(coefficients, ORDER, 1 + 2 * ORDER);
        numerator[0] = coefficients[1 + 2 * ORDER];
        return numerator;
    }

    /** The answer to a unit step, from the step's own row until long after it. */
    public double[] stepResponse() {
        double[] coefficients = onPresent().coefficients();
        double[] response = Tabulate.filled(HORIZON, coefficients[1 + 2 * ORDER]);
        for (int row = 1; row < HORIZON; row++) {
            for (int lag = 1; lag <= Math.min(row, ORDER); lag++) {
                response[row] += coefficients[lag] * response[row - lag] + coefficients[ORDER + lag];
            }
        }
        return response;
    }
}
