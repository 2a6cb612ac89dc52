package org.certune.emulator.gp;

import java.util.Arrays;
import org.certune.numerics.Columns;
import org.certune.numerics.KernelSum;
import org.certune.numerics.Vectors;

/** The gradient of the log likelihood: ½·Σ (ααᵀ − P) ∘ ∂K, where P = K⁻¹ − K⁻¹H·A⁻¹·HᵀK⁻¹. */
final class LikelihoodGradient {
    private LikelihoodGradient() {}

    /** With respect to the logarithms of each length scale, then of the signal's and the noise's deviation. */
    static double[] of(GaussianProcess process) {
        Observations data = process.data;
        Hyperparameters scales = process.scales;
        int dimensions = data.dimensions();
        double[][] inverse = process.factor.inverse();
        double[][] trend = trendDirections(process);

        double[] gradient = new double[dimensions + 2];
        double[] point = new double[dimensions];
        KernelSum correlations = process.correlations();
        double[] squares = new double[data.count()];
        for (int i = 0; i < data.count(); i++) {
            // P − ααᵀ is symmetric: the part of each row before the diagonal counts twice.
            double[] weights = inverse[i];
            Vectors.addScaled(-process.alpha[i], process.alpha, weights, 0, i + 1);
            for (double[] direction : trend) {
                Vectors.addScaled(-direction[i], direction, weights, 0, i + 1);
            }
            double[] values = correlations.moveTo(Columns.get(data.points(), i, point), i);
            gradient[dimensions] -= 2 * Vectors.dot(weights, values, 0, i) + weights[i];
            gradient[dimensions + 1] -= weights[i];
            for (int d = 0; d < dimensions; d++) {
                weigh(data.points()[d], correlations.slopes(), i, squares);
                gradient[d] += 2 * Vectors.dot(weights, squares, 0, i);
            }
        }
        for (int d = 0; d < dimensions; d++) {
            gradient[d] *= scales.signalVariance() / Math.pow(scales.lengthScales()[d], 2);
        }
        gradient[dimensions] *= scales.signalVariance();
        gradient[dimensions + 1] *= scales.noiseSd() * scales.noiseSd();
        return gradient;
    }

    private static void weigh(double[] coordinate, double[] slopes, int point, double[] squares) {
        double from = coordinate[point];
        for (int j = 0; j < point; j++) {
            squares[j] = slopes[j] * (coordinate[j] - from) * (coordinate[j] - from);
        }
    }

    /** The rows of A^(-½)·HᵀK⁻¹. */
    private static double[][] trendDirections(GaussianProcess process) {
        double[][] rows = Columns.copy(process.whitenedBasis);
        Arrays.stream(rows).forEach(process.factor::backward);
        process.trendFactor.forward(rows, process.data.count());
        return rows;
    }
}
