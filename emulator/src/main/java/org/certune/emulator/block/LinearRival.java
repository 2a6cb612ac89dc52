package org.certune.emulator.block;

import java.util.ArrayList;
import java.util.List;
import org.certune.core.plant.Regressor;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.Tabulate;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.series.Series;

/**
 * A high-order ARX regression, as a test of a {@link BlockModel}. Where the plant has more modes than that model, its
 * errors pass for spikes and for uneven noise. The regression, which has no traits, then predicts better.
 */
final class LinearRival {
    private static final int ORDER = 24;
    private static final int ROWS_PER_WEIGHT = 6;

    /** The share of the block model's error variance below which the regression's is clearly smaller. */
    private static final double CLEARLY = 0.8;

    private LinearRival() {}

    static boolean beats(BlockFit fit) {
        Series series = fit.filter().series();
        List<Regressor> regressors = regressors(fit);
        int output = fit.filter().output();
        int weights = 1 + regressors.size();
        int memory = regressors.stream().mapToInt(Regressor::lastLag).max().orElse(0);
        LeastSquares regression = new LeastSquares(weights);
        double[] point = Tabulate.filled(weights, 1);
        for (int row = 0; row < series.rows(); row++) {
            if (series.age(row) >= memory && series.informs(output, row)) {
                for (int i = 0; i < regressors.size(); i++) {
                    point[1 + i] = standardised(
                            series,
                            regressors.get(i).signal(),
                            row - regressors.get(i).lastLag());
                }
                regression.add(point, standardised(series, output, row + 1));
            }
        }
        // Each weight takes one row's variance from the errors of the fit, and adds as much to those of a prediction.
        return regression.rows() > ROWS_PER_WEIGHT * weights
                && regression.solve(weights).squaredError() / (regression.rows() - 2 * weights)
                        < CLEARLY * (fit.pass().variance() - IdentificationPolicy.EXACT * IdentificationPolicy.EXACT);
    }

    /** The output's past, and each driver's on both sides of its dead time. */
    private static List<Regressor> regressors(BlockFit fit) {
        List<Integer> drivers = fit.model().drivers();
        int order = Math.min(ORDER, fit.filter().series().rows() / (2 * ROWS_PER_WEIGHT * (1 + drivers.size())));
        List<Regressor> regressors = new ArrayList<>(
                Tabulate.list(order, lag -> new Regressor(fit.filter().output(), lag, lag)));
        for (int driver = 0; driver < drivers.size(); driver++) {
            int delay = (int) fit.model().get(BlockTerm.DELAY, driver);
            for (int lag = Math.max(0, delay - order / 2); lag < delay + order; lag++) {
                regressors.add(new Regressor(drivers.get(driver), lag, lag));
            }
        }
        return regressors;
    }

    private static double standardised(Series series, int signal, int row) {
        Series.Summary summary = series.summary(signal);
        return (series.measured(signal)[row] - summary.mean()) / summary.spread();
    }
}
