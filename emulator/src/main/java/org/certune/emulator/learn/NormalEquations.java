package org.certune.emulator.learn;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * A whitened least-squares problem r + Φ·(w − w₀) ≈ 0 with w ~ N(m, S). With A = ΦᵀΦ + S⁻¹ the best weights are w₀ −
 * A⁻¹(Φᵀr + S⁻¹(w₀ − m)), and minus the log evidence is ½(misfit + Σ ln variance + ln det AS + σ²·traceTerm) (Titsias,
 * AISTATS 2009).
 *
 * @param gram the products of r and the columns of Φ, in that order; only the upper triangle counts
 * @param start w₀
 * @param affine how many of the weights, the first ones, belong to the linear trend
 * @param logVariance the sum of the logarithms of the variances that were divided out
 * @param traceTerm how much the kernel's leftover would disturb the fit, per unit of signal variance
 */
record NormalEquations(double[][] gram, double[] start, int affine, double logVariance, double traceTerm) {
    private static final double JITTER = 1e-13;

    /**
     * The most probable weights.
     *
     * @param cost as {@link StateModel#cost}; infinite where the problem overflowed
     * @param kernelCost the part of that which pays for the kernel's freedom
     * @param trendCost what the trend's freedom would add
     */
    record Solution(double[] weights, double cost, double kernelCost, double trendCost) {
        /** Minus the log evidence, with all the weights integrated out. */
        double marginalCost() {
            return cost + trendCost;
        }
    }

    /** Minus the log likelihood of w₀. */
    double startCost() {
        double cost = (gram[0][0] + logVariance) / 2;
        return Double.isFinite(cost) ? cost : Double.POSITIVE_INFINITY;
    }

    /** The equations in some of the weights, with the rest held. */
    NormalEquations of(IntPredicate free) {
        int[] columns = Tabulate.indices(gram.length, column -> column == 0 || free.test(column - 1));
        return new NormalEquations(
                Tabulate.rows(columns.length, i -> Tabulate.values(columns.length, j -> gram[columns[i]][columns[j]])),
                Tabulate.values(columns.length - 1, i -> start[columns[1 + i] - 1]),
                Tabulate.indices(affine, free).length,
                logVariance,
                traceTerm);
    }

    double[][] precision(WeightPrior prior) {
        double[][] precision = new double[start.length][];
        for (int i = 0; i < start.length; i++) {
            double deviation = prior.of(i, affine).deviation();
            precision[i] = Arrays.copyOfRange(gram[1 + i], 1, gram.length);
            precision[i][i] += JITTER * precision[i][i] + 1 / (deviation * deviation);
        }
        return precision;
    }

    Solution solve(WeightPrior prior) {
        int size = start.length;
        Optional<Cholesky> factored = Cholesky.inPlace(precision(prior), size);
        if (factored.isEmpty() || !Double.isFinite(startCost())) {
            return new Solution(start, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, 0);
        }
        Cholesky factor = factored.get();
        double[] weights = new double[size];
        for (int i = 0; i < size; i++) {
            WeightPrior.Anchor anchor = prior.of(i, affine);
            weights[i] = (anchor.centre() - start[i]) / (anchor.deviation() * anchor.deviation()) - gram[0][1 + i];
        }
        factor.forward(weights);
        double gain = Vectors.dot(weights, weights, 0, size) / 2;
        factor.backward(weights);

        double trendCost = 0;
        double kernelCost = size > affine ? traceTerm * prior.curved() * prior.curved() / 2 + prior.hyperCost() : 0;
        for (int i = 0; i < size; i++) {
            weights[i] += start[i];
            // An anchor came from these same data, so its narrowness earns nothing.
            trendCost += i < affine ? Math.log(factor.lower(i, i) * prior.linear()) : 0;
            kernelCost += i < affine ? 0 : Math.log(factor.lower(i, i) * prior.curved());
        }
        double misfit = Math.max(0, gram[0][0] / 2 + prior.penalty(start, affine) - gain);
        return new Solution(weights, misfit + logVariance / 2 + kernelCost, kernelCost, trendCost);
    }
}
