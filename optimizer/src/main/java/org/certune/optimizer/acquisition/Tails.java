package org.certune.optimizer.acquisition;

import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.Erfcx;
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.numbers.gamma.RegularizedBeta;
import org.certune.core.design.Normal;
import org.certune.core.search.Prediction;

/** Lower tails of a prediction Y, as logarithms that keep their digits where the values themselves underflow. */
public final class Tails {
    private static final double ROOT_HALF = Math.sqrt(0.5);

    /** The width of the rounded corner of a gain, as a share of the prediction's scale. */
    private static final double ROUNDING = 0.1;

    private Tails() {}

    /** ln Pr{Y ≤ level}. */
    public static double logProbabilityBelow(Prediction law, double level) {
        double z = (level - law.mean()) / law.scale();
        double freedom = law.degreesOfFreedom();
        return z < 0 ? logDensity(z, freedom) + Math.log(millsRatio(-z, freedom)) : Math.log1p(-upperTail(z, freedom));
    }

    /** ln E[max(level − Y, 0)]. */
    public static double logExpectedShortfall(Prediction law, double level) {
        double z = (level - law.mean()) / law.scale();
        double freedom = law.degreesOfFreedom();
        double logTail = logDensity(z, freedom) + Math.log(excessPerDensity(Math.abs(z), freedom));
        // By symmetry, E[max(z − T, 0)] = z + E[max(T − z, 0)].
        return Math.log(law.scale()) + (z <= 0 ? logTail : Math.log(z + Math.exp(logTail)));
    }

    /** ln max(incumbent − hope, 0), with the corner rounded so that points that promise no gain are still ranked. */
    static double logGain(double hope, Prediction law, double incumbent) {
        return logExpectedShortfall(Prediction.normal(hope, ROUNDING * law.scale()), incumbent);
    }

    /** ln(eᵃ + eᵇ). */
    public static double logSum(double a, double b) {
        double larger = Math.max(a, b);
        return Double.isInfinite(larger) ? larger : larger + Math.log1p(Math.exp(-Math.abs(a - b)));
    }

    /** E[max(T − z, 0)] over the density at z ≥ 0. */
    private static double excessPerDensity(double z, double freedom) {
        if (Double.isFinite(freedom)) {
            return (freedom + z * z) / (freedom - 1) - z * millsRatio(z, freedom);
        }
        // Far out the difference cancels, and its asymptotic series takes over.
        double w = 1 / (z * z);
        return z < 100 ? 1 - z * millsRatio(z, freedom) : w * (1 - 3 * w * (1 - 5 * w * (1 - 7 * w)));
    }

    /** Pr{T > z} over the density at z ≥ 0. */
    private static double millsRatio(double z, double freedom) {
        if (Double.isInfinite(freedom)) {
            return Math.sqrt(Math.PI / 2) * Erfcx.value(z * ROOT_HALF);
        }
        double logDensity = logDensity(z, freedom);
        if (logDensity > -500) {
            return upperTail(z, freedom) * Math.exp(-logDensity);
        }
        // Where both underflow: z/ν · ₂F₁((ν + 1)/2, 1; ν/2 + 1; x).
        double x = freedom / (freedom + z * z);
        double sum = 0;
        double term = 1;
        for (int k = 0; term > 1e-17 * sum; k++) {
            sum += term;
            term *= x * (freedom + 1 + 2 * k) / (freedom + 2 + 2 * k);
        }
        return z / freedom * sum;
    }

    private static double upperTail(double z, double freedom) {
        return Double.isInfinite(freedom)
                ? Erfc.value(z * ROOT_HALF) / 2
                : RegularizedBeta.value(freedom / (freedom + z * z), freedom / 2, 0.5) / 2;
    }

    private static double logDensity(double z, double freedom) {
        return Double.isInfinite(freedom)
                ? -z * z / 2 - Normal.LOG_ROOT_TWO_PI
                : -(freedom + 1) / 2 * Math.log1p(z * z / freedom)
                        - Math.log(freedom) / 2
                        - LogBeta.value(freedom / 2, 0.5);
    }
}
