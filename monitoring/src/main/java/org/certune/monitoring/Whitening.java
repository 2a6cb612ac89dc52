package org.certune.monitoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.numerics.GramSchmidt;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.series.Series;

/**
 * One output's noise, as an autoregression of its prediction errors. The plant's loads need not be those of the first
 * log, and a controller's answer to a load would otherwise be taken for the plant's answer to the controller. Windows
 * of large errors count for less, so that one upset does not pass for much evidence.
 */
final class Whitening {
    /** Each regressor is the mean of the errors from one of these lags up to the next. */
    private static final int[] LAGS = {1, 2, 3, 4, 5, 7, 9, 13, 17, 25, 33, 49, 65};

    private static final int ROWS_PER_REGRESSOR = 15;
    private static final int WINDOW = 20;

    private final Series record;
    private final int regressors;

    /** 1 / the error's standard deviation, and 0 for a row that has none. */
    private final double[] weights;

    Whitening(Series record, int output, double[] errors) {
        this.record = record;
        weights = Tabulate.map(errors, error -> Double.isFinite(error) ? 1 : 0);
        int known = (int) Arrays.stream(weights).sum();
        int longest = record.longestRun() / 3;
        regressors = (int) IntStream.range(1, LAGS.length)
                .filter(i -> i * ROWS_PER_REGRESSOR <= known && LAGS[i - 1] <= longest)
                .count();
        double[] white = fit(errors).innovations();
        double[] variances = Tabulate.values(
                (errors.length + WINDOW - 1) / WINDOW,
                window -> IntStream.range(window * WINDOW, Math.min(errors.length, (window + 1) * WINDOW))
                        .filter(row -> weights[row] > 0)
                        .mapToDouble(row -> white[row] * white[row])
                        .average()
                        .orElse(Double.NaN));
        double[] present = Statistics.finite(variances);
        double usual = (present.length == 0 ? 0 : Quantiles.of(present).median())
                + Math.pow(IdentificationPolicy.EXACT * record.summary(output).spread(), 2);
        Arrays.setAll(weights, row -> weights[row] > 0 ? Math.sqrt(2 / (usual + variances[row / WINDOW])) : 0);
    }

    /** The autoregression that suits some errors best. */
    final class Fit {
        private final double[] coefficients;
        private final double[] errors;
        private final GramSchmidt past = new GramSchmidt();

        private Fit(double[] errors) {
            this.errors = errors;
            double[][] columns = past(errors);
            coefficients = LeastSquares.of(columns, weighted(errors));
            Arrays.stream(columns).forEach(past::add);
        }

        /** Of unit variance. */
        double[] innovations() {
            return whiten(errors);
        }

        /** How the innovations move with a small change of the errors, but for what another autoregression would undo. */
        double[] whiten(double[] change) {
            double[] white = weighted(change);
            double[][] columns = past(change);
            for (int i = 1; i < columns.length; i++) {
                Vectors.addScaled(-coefficients[i], columns[i], white);
            }
            past.remove(white);
            return white;
        }
    }

    Fit fit(double[] errors) {
        return new Fit(errors);
    }

    private double[] weighted(double[] values) {
        return Tabulate.values(values.length, row -> weights[row] > 0 ? weights[row] * values[row] : 0);
    }

    /** A constant and the regressors. A missing error is the one before it, and a run's first goes on before the run. */
    private double[][] past(double[] errors) {
        List<double[]> columns = new ArrayList<>(List.of(weights.clone()));
        IntStream.range(0, regressors).forEach(i -> columns.add(new double[errors.length]));
        double[] sums = new double[errors.length + 1];
        double mean = IntStream.range(0, errors.length)
                .filter(row -> weights[row] > 0)
                .mapToDouble(row -> errors[row])
                .average()
                .orElse(0);
        int first = -1;
        double last = mean;
        for (int row = 0; row < errors.length; row++) {
            first = record.age(row) == 0 ? -1 : first;
            for (int i = 0; i < regressors && weights[row] > 0; i++) {
                int to = Math.max(first + 1, row - LAGS[i] + 1);
                int from = Math.max(first, row - LAGS[i + 1] + 1);
                columns.get(i + 1)[row] = weights[row] * (first < 0 ? mean : (sums[to] - sums[from]) / (to - from));
            }
            if (weights[row] > 0) {
                last = errors[row];
                first = first < 0 ? row : first;
            }
            sums[row + 1] = sums[row] + last;
        }
        return columns.toArray(double[][]::new);
    }
}
