package org.certune.starter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.Significance;
import org.certune.numerics.Vectors;

/**
 * The PID that moved an input, by least squares on its velocity form, with times in rows:
 * Δu = kp·(b·Δr − Δy + (r − y)/ti + td·Δ(c·r′ − y′)), where ′ is a filtered difference.
 *
 * @param setpointWeight b; 1 where the set point never moved
 * @param explained the share of the input's squared moves that it accounts for
 */
record PidFit(double kp, double ti, double td, double setpointWeight, double derivativeWeight, double explained) {
    private static final double CONVINCING = 0.9;
    private static final int MOST_ROWS = 3000;
    private static final int PASSES = 6;

    /** Each run is {y, u, r}. Empty unless a law with integral action accounts for nearly all the moves. */
    static Optional<PidFit> of(List<double[][]> runs) {
        PidFit pi = fit(runs, 0, false);
        if (!(pi.explained > 0.3)) {
            return Optional.empty();
        }
        PidFit pid = fit(runs, bestPole(runs, bestPole(runs, 0.45, 0.05), 0.005), true);
        PidFit best = pid.td > 0.2 && pid.td < pid.ti && 1 - pid.explained < (1 - pi.explained) / 2 ? pid : pi;
        return Optional.of(best).filter(law -> law.explained > CONVINCING && law.ti > 0.5 && law.ti < 10.0 * MOST_ROWS);
    }

    /** The derivative filter's pole that fits best, within nine steps of {@code centre}. */
    private static double bestPole(List<double[][]> runs, double centre, double step) {
        return IntStream.rangeClosed(-9, 9)
                .mapToObj(steps -> Math.max(0, centre + steps * step))
                .map(pole -> Map.entry(pole, fit(runs, pole, true).explained))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** Rows at either end of the input's range may be saturated, and rows without a move may be in manual. */
    private static PidFit fit(List<double[][]> runs, double pole, boolean derivative) {
        var range = runs.stream()
                .flatMapToDouble(run -> Arrays.stream(run[1]))
                .filter(Double::isFinite)
                .summaryStatistics();
        List<double[]> rows = new ArrayList<>();
        boolean setpointMoves = false;
        for (double[][] run : runs) {
            double[] y = run[0];
            double[] u = run[1];
            double[] r = run[2];
            double ySlope = 0;
            double rSlope = 0;
            for (int k = 1; k < y.length && rows.size() < MOST_ROWS; k++) {
                double yCurvature = (1 - pole) * (y[k] - y[k - 1] - ySlope);
                double rCurvature = (1 - pole) * (r[k] - r[k - 1] - rSlope);
                ySlope = Double.isNaN(yCurvature) ? 0 : ySlope + yCurvature;
                rSlope = Double.isNaN(rCurvature) ? 0 : rSlope + rCurvature;
                boolean free = Math.min(u[k], u[k - 1]) > range.getMin() && Math.max(u[k], u[k - 1]) < range.getMax();
                if (free && k > 1 && u[k] != u[k - 1] && u[k - 1] != u[k - 2]) {
                    setpointMoves |= Math.abs(r[k] - r[k - 1]) > 0;
                    rows.add(new double[] {
                        y[k - 1] - y[k], r[k] - r[k - 1], r[k] - y[k], -yCurvature, rCurvature, u[k] - u[k - 1]
                    });
                }
            }
        }
        int terms = derivative ? 5 : 3;
        LeastSquares fit = trimmed(rows, terms);
        LeastSquares.Solution solution = fit.solve(terms);
        double[] gains = Arrays.copyOf(solution.coefficients(), 5);
        boolean integrates = fit.rows() * Math.log(fit.solve(2).squaredError() / solution.squaredError())
                > Significance.LIKELIHOOD_RATIO;
        return new PidFit(
                gains[0],
                integrates ? gains[0] / gains[2] : Double.POSITIVE_INFINITY,
                gains[3] / gains[0],
                setpointMoves ? weight(gains[1] / gains[0]) : 1,
                derivative && setpointMoves ? weight(gains[4] / gains[3]) : 0,
                fit.rows() < 30 ? 0 : 1 - solution.squaredError() / fit.solve(0).squaredError());
    }

    /** Rows that the law misses by far, as while anti-windup holds the integral, are left out in a few passes. */
    private static LeastSquares trimmed(List<double[]> rows, int terms) {
        Predicate<double[]> kept = row -> true;
        for (int pass = 1; ; pass++) {
            LeastSquares fit = new LeastSquares(terms);
            rows.stream().filter(kept).forEach(row -> fit.add(row, row[5]));
            if (pass == PASSES) {
                return fit;
            }
            LeastSquares.Solution law = fit.solve(terms);
            double limit = 3 * Math.sqrt(law.squaredError() / fit.rows());
            kept = row -> row[1] != 0 || Math.abs(row[5] - Vectors.dot(law.coefficients(), row, 0, terms)) <= limit;
        }
    }

    private static double weight(double ratio) {
        return Math.rint(10 * Math.max(0, Math.min(1, ratio))) / 10;
    }
}
