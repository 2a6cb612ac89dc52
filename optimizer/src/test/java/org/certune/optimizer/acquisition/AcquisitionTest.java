package org.certune.optimizer.acquisition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.NoOptions;
import org.certune.core.Seed;
import org.certune.core.search.Acquisition;
import org.certune.core.search.Belief;
import org.certune.core.search.JointPosterior;
import org.certune.core.search.Posterior;
import org.certune.core.search.Prediction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AcquisitionTest {
    private static final Seed SEED = new Seed(1);
    private static final List<double[]> TRIED = List.of(new double[] {0.1}, new double[] {0.5}, new double[] {2.5});
    private static final double[] NEW = {0.9};

    /** Mean 0.3x − 0.1x² and covariance cos(x − y): the law of a·cos x + b·sin x around that mean. */
    private record Wave(double freedom, double noiseVariance) implements JointPosterior {
        @Override
        public Prediction predict(double[] point) {
            return new Prediction(0.3 * point[0] - 0.1 * point[0] * point[0], 1, freedom);
        }

        @Override
        public Function<double[], double[]> covarianceWith(List<double[]> others) {
            return point -> others.stream()
                    .mapToDouble(other -> Math.cos(point[0] - other[0]))
                    .toArray();
        }

        double standardDraw(RandomGenerator random) {
            if (Double.isInfinite(freedom)) {
                return random.nextGaussian();
            }
            double squares = DoubleStream.generate(random::nextGaussian)
                    .limit((long) freedom)
                    .map(z -> z * z)
                    .sum();
            return random.nextGaussian() / Math.sqrt(squares / freedom);
        }
    }

    private static double logWorth(Acquisition acquisition, Posterior posterior, double incumbent, Seed seed) {
        return acquisition
                .logWorth(new Belief(posterior, incumbent, 4, TRIED, TRIED), seed)
                .applyAsDouble(NEW);
    }

    private static double average(Wave wave, DoubleUnaryOperator ofDraw) {
        RandomGenerator random = SEED.generator();
        return DoubleStream.generate(() -> wave.standardDraw(random))
                .limit(200_000)
                .map(ofDraw)
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(doubles = {6, Double.POSITIVE_INFINITY})
    void expectedImprovementMatchesMonteCarloWithItsMarginInTheUsersUnits(double freedom) {
        Wave wave = new Wave(freedom, 0);
        double mean = wave.predict(NEW).mean();
        Acquisition improvement = new ExpectedImprovement().create(new ExpectedImprovement.Options(0.1));
        assertThat(Math.exp(logWorth(improvement, wave, 0.5, SEED)))
                .isCloseTo(average(wave, z -> Math.max(0, 0.5 - 0.1 * 4 - mean - z)), within(0.006));
    }

    @Test
    void theConfidenceBoundIsWorthItsGainAndStillRanksPointsWithNone() {
        Acquisition bound = new LowerConfidenceBound().create(new LowerConfidenceBound.Options(2));
        assertThat(Math.exp(logWorth(bound, point -> Prediction.normal(-7, 0.5), -5, SEED)))
                .isCloseTo(3, within(1e-9));
        double poor = logWorth(bound, point -> Prediction.normal(100, 0.5), -5, SEED);
        double worse = logWorth(bound, point -> Prediction.normal(101, 0.5), -5, SEED);
        assertThat(worse).isFinite().isLessThan(poor);
    }

    @ParameterizedTest
    @CsvSource({"Infinity, 0", "Infinity, 0.5", "6, 0.5", "Infinity, 9"})
    void knowledgeGradientMatchesMonteCarlo(double freedom, double noiseVariance) {
        Wave wave = new Wave(freedom, noiseVariance);
        double[] points = {NEW[0], 0.1, 0.5, 2.5};
        double[] means = Arrays.stream(points)
                .map(x -> wave.predict(new double[] {x}).mean())
                .toArray();
        double[] slopes = Arrays.stream(points)
                .map(x -> Math.cos(x - NEW[0]) / Math.sqrt(1 + noiseVariance))
                .toArray();
        double after = average(
                wave,
                z -> IntStream.range(0, 4)
                        .mapToDouble(i -> means[i] + slopes[i] * z)
                        .min()
                        .orElseThrow());
        double worth = Math.exp(logWorth(new KnowledgeGradient().create(new NoOptions()), wave, means[1], SEED));
        assertThat(worth).isCloseTo(means[1] - after, within(0.006));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-3, 0.5, 40, 1e4})
    void knowledgeGradientIsExpectedImprovementWhereTrialsAreExactFarIntoTheTail(double mean) {
        JointPosterior exactAtTrials = new JointPosterior() {
            @Override
            public Prediction predict(double[] point) {
                return point[0] == NEW[0] ? Prediction.normal(mean, 1) : Prediction.normal(point[0], 1e-12);
            }

            @Override
            public Function<double[], double[]> covarianceWith(List<double[]> others) {
                return point -> new double[others.size()];
            }

            @Override
            public double noiseVariance() {
                return 0;
            }
        };
        double expected = Tails.logExpectedShortfall(Prediction.normal(mean, 1), 0.1);
        assertThat(logWorth(new KnowledgeGradient().create(new NoOptions()), exactAtTrials, 0.1, SEED))
                .isCloseTo(expected, within(1e-9 * Math.abs(expected)));
    }

    /** The wave has rank two, so its values at the anchors fix it everywhere. */
    @ParameterizedTest
    @CsvSource({"Infinity, 1, 0.0228", "6, 1.5, 0.0462"})
    void thompsonDrawsHaveThePosteriorsLaw(double freedom, double variance, double shareTwoScalesBelow) {
        Wave wave = new Wave(freedom, 0);
        Acquisition thompson = new ThompsonSampling().create(new NoOptions());
        double[] errors = IntStream.range(0, 10_000)
                .mapToDouble(i -> 100
                        - Math.exp(logWorth(thompson, wave, 100, SEED.derive(i)))
                        - wave.predict(NEW).mean())
                .toArray();
        assertThat(Arrays.stream(errors).average().orElseThrow()).isCloseTo(0, within(0.04));
        assertThat(Arrays.stream(errors).map(e -> e * e).average().orElseThrow())
                .isCloseTo(variance, within(0.07 * variance));
        assertThat(Arrays.stream(errors).filter(e -> e < -2).count() / 1e4)
                .isCloseTo(shareTwoScalesBelow, within(0.007));
    }
}
