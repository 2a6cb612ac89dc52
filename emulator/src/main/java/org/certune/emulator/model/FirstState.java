package org.certune.emulator.model;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.filter.KalmanUpdate;

/**
 * A Gaussian over one output's state at the first row of a history, given that row's reading: its last few true values,
 * its load, and the {@link EarlierValues}.
 *
 * @param cost minus the log density of that reading
 */
record FirstState(EarlierValues earlier, double[] mean, double[][] covariance, Cholesky factor, double cost) {
    /** The share of each prior variance that is kept whatever the reading, to outweigh rounding. */
    private static final double JITTER = 1e-12;

    /** Conditions a prior in place. Empty where rounding leaves no covariance, as that of a fast runaway can. */
    static Optional<FirstState> given(
            EarlierValues earlier, double[] mean, double[][] covariance, double reading, double sensorSd) {
        int size = mean.length;
        double[] jitter = Tabulate.values(size, i -> JITTER * covariance[i][i] + Double.MIN_NORMAL);
        double variance = covariance[0][0] + jitter[0] + sensorSd * sensorSd;
        double innovation = reading - mean[0];
        double[] gain = new double[size];
        KalmanUpdate.condition(covariance, 0, size, covariance[0].clone(), variance, gain);
        for (int i = 0; i < size; i++) {
            mean[i] += gain[i] * innovation;
            covariance[i][i] += jitter[i];
        }
        double cost = -KalmanUpdate.logDensity(innovation, variance);
        return Cholesky.inPlace(Columns.copy(covariance), size)
                .map(factor -> new FirstState(earlier, mean, covariance, factor, cost));
    }

    double[] draw(DoubleSupplier gaussian) {
        double[] white = Tabulate.values(mean.length, i -> gaussian.getAsDouble());
        return Tabulate.values(mean.length, i -> mean[i] + Statistics.sum(i + 1, j -> factor.lower(i, j) * white[j]));
    }
}
