package org.certune.optimizer.acquisition;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.certune.core.Help;
import org.certune.core.NoOptions;
import org.certune.core.search.Acquisition;
import org.certune.core.search.AcquisitionProvider;
import org.certune.core.search.Prediction;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * The gain over the incumbent of one function drawn from the posterior. The draw is exact at the anchors, which are the
 * first candidates, and elsewhere is its conditional mean given those values.
 */
@Help("How far one function, drawn at random from the surrogate, lies below the best trial.")
public final class ThompsonSampling implements AcquisitionProvider<NoOptions> {
    private static final int ANCHORS = 128;

    @Override
    public String id() {
        return "thompson-sampling";
    }

    @Override
    public Acquisition create(NoOptions options) {
        return (JointAcquisition) (posterior, belief, seed) -> {
            List<double[]> anchors = belief.candidates().stream().limit(ANCHORS).toList();
            Function<double[], double[]> covariance = posterior.covarianceWith(anchors);
            double freedom = posterior.predict(anchors.get(0)).degreesOfFreedom();
            double[] weights = draw(anchors.size(), freedom, seed.generator());
            factor(anchors.stream().map(covariance).toList()).backward(weights);
            return point -> {
                Prediction law = posterior.predict(point);
                double drawn = law.mean() + Vectors.dot(covariance.apply(point), weights);
                return Tails.logGain(drawn, law, belief.incumbent());
            };
        };
    }

    /** A standard multivariate t: normal values that share one random scale. */
    private static double[] draw(int size, double freedom, RandomGenerator random) {
        double scale = Double.isInfinite(freedom)
                ? 1
                : Math.sqrt(
                        freedom / ChiSquaredDistribution.of(freedom).inverseSurvivalProbability(random.nextDouble()));
        return Tabulate.values(size, unused -> scale * random.nextGaussian());
    }

    /** Anchors may coincide, so the diagonal gets the least power of 100 that makes it definite. */
    private static Cholesky factor(List<double[]> covariance) {
        int size = covariance.size();
        for (double jitter = 1e-12; Double.isFinite(jitter); jitter *= 100) {
            double[][] matrix = Tabulate.rows(covariance, double[]::clone);
            for (int i = 0; i < size; i++) {
                matrix[i][i] += jitter;
            }
            Optional<Cholesky> factor = Cholesky.inPlace(matrix, size);
            if (factor.isPresent()) {
                return factor.get();
            }
        }
        throw new IllegalStateException("the surrogate's covariances are not finite");
    }
}
