package org.certune.systems.identify;

import java.util.random.RandomGenerator;
import org.certune.numerics.QrProblem;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * One output as A(q)·y = B(q)·u + constant + (C(q) / D(q))·e, with e white, in the log's units.
 *
 * @param centres by signal, the level from which it is measured
 * @param weights the constant, and then the weight of each regressor in the output's next value
 * @param precisionRoot the columns of a triangle R, for which the weights' covariance is (RᵀR)⁻¹
 * @param movingAverage C, as {@link LagPolynomials} writes it
 * @param drift D
 * @param noiseSd that of e
 * @param rows how many it was fitted to
 */
public record ArmaxModel(
        Lags lags,
        double[] centres,
        double[] weights,
        double[][] precisionRoot,
        double[] movingAverage,
        double[] drift,
        double noiseSd,
        int rows) {
    private static final int ATTEMPTS = 50;

    /**
     * Weights that the log allows. Their Gaussian approximation also holds poles that would have grown all through the
     * log, so unless the fitted plant is itself unstable, such a draw is made again.
     */
    public double[] draw(RandomGenerator random) {
        double radius = 1 + 2.0 / Math.max(1, rows);
        boolean stable = LagPolynomials.within(lags.denominator(weights), radius);
        for (int attempt = 1; ; attempt++) {
            double[] drawn = QrProblem.backSubstitute(
                    precisionRoot, Tabulate.values(weights.length, unused -> random.nextGaussian()));
            Vectors.addScaled(1, weights, drawn, 0, drawn.length);
            if (!stable || attempt == ATTEMPTS || LagPolynomials.within(lags.denominator(drawn), radius)) {
                return drawn;
            }
        }
    }
}
