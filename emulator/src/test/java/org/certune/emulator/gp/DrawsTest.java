package org.certune.emulator.gp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.numerics.RadialKernel;
import org.ejml.simple.SimpleMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrawsTest {
    private static final int LANES = 2500;
    private static final double NO_TRUNCATION = Double.POSITIVE_INFINITY;
    /** Two neighbours among the data, one between them and the edge, and one far away. */
    private static final double[][] POINTS = {{1, 1.2, 2.9, 6}, {0.5, 0.6, -0.8, 5}};

    @ParameterizedTest
    @CsvSource({
        "MATERN32, ZERO, 4",
        "SQUARED_EXPONENTIAL, LINEAR, 4",
        "MATERN32, CONSTANT, 1000",
        "MATERN52, LINEAR, 1000",
        "SQUARED_EXPONENTIAL, ZERO, 1000"
    })
    void shortAndLongPathsFollowTheJointPosterior(RadialKernel kernel, Trend trend, int calls) {
        NaiveProcess naive = NaiveProcess.random(kernel, trend, 25, 2, new SplittableRandom(1));

        assertGaussian(
                sample(naive.fast(), calls, NO_TRUNCATION, POINTS), naive.mean(POINTS), naive.covariance(POINTS));
    }

    /** Here the posterior variance is a millionth of the prior's, and all of it lies in the spectrum's tail. */
    @Test
    void longPathsFollowAPosteriorThatIsFarNarrowerThanItsPrior() {
        Observations data = NaiveProcess.random(RadialKernel.MATERN32, Trend.ZERO, 25, 2, new SplittableRandom(2))
                .data();
        var scales = new Hyperparameters(new double[] {60, 40}, 100, 0.01);
        var naive = new NaiveProcess(
                RadialKernel.MATERN32, Trend.ZERO, scales, Observations.of(data.points(), data.targets()));

        assertGaussian(sample(naive.fast(), 1000, NO_TRUNCATION, POINTS), naive.mean(POINTS), naive.covariance(POINTS));
    }

    /** One dimension has the fewest waves. */
    @ParameterizedTest
    @EnumSource(RadialKernel.class)
    void longPathsAlongOneCoordinateFollowTheJointPosterior(RadialKernel kernel) {
        NaiveProcess naive = NaiveProcess.random(kernel, Trend.LINEAR, 8, 1, new SplittableRandom(1));
        double[][] points = {{1, 2.9, 6, 6.7}};

        assertGaussian(sample(naive.fast(), 1000, NO_TRUNCATION, points), naive.mean(points), naive.covariance(points));
    }

    @Test
    void aSparseProcessOnEveryDatumIsTheExactOne() {
        NaiveProcess naive = NaiveProcess.random(RadialKernel.MATERN52, Trend.ZERO, 12, 2, new SplittableRandom(3));
        Observations data = naive.data();
        InducingBasis basis =
                InducingBasis.covering(naive.kernel(), naive.scales().lengthScales(), data.points(), 12);
        SimpleMatrix features =
                new SimpleMatrix(3, 12).concatRows(new SimpleMatrix(basis.features(data.points())).cols(0, 12));
        SimpleMatrix weighted = features.mult(SimpleMatrix.diag(
                Arrays.stream(data.knownNoise()).map(v -> 1 / (v + 0.15 * 0.15)).toArray()));
        // A prior precision this large switches the trend off.
        double[] prior = IntStream.range(0, 15)
                .mapToDouble(i -> i < 3 ? 1e12 : 1 / (1.3 * 1.3))
                .toArray();
        SimpleMatrix precision = weighted.mult(features.transpose()).plus(SimpleMatrix.diag(prior));
        double[] weights =
                precision.solve(weighted.mult(new SimpleMatrix(data.targets()))).getDDRM().data;

        var sparse = new SparseProcess(basis.posterior(1.3, weights, precision.toArray2()));

        assertGaussian(sample(sparse, 4, NO_TRUNCATION, POINTS), naive.mean(POINTS), naive.covariance(POINTS));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 1000})
    void aReturnToAPointGivesTheSameValue(int calls) {
        GaussianProcess process = NaiveProcess.random(
                        RadialKernel.MATERN52, Trend.LINEAR, 9, 2, new SplittableRandom(4))
                .fast();

        double[][] values = sample(process, calls, 3, new double[][] {{4, 0, 4, 4}, {4, 0, 4, 4}});

        assertThat(values[2]).containsExactly(values[0], within(1e-6));
        assertThat(values[3]).containsExactly(values[0], within(1e-6));
    }

    @Test
    void exactDrawsAreTruncated() {
        NaiveProcess naive = NaiveProcess.random(RadialKernel.MATERN32, Trend.ZERO, 9, 2, new SplittableRandom(5));
        double[][] point = {{4}, {4}};
        double mean = naive.mean(point).get(0);
        double deviation = Math.sqrt(naive.covariance(point).get(0));

        double farthest = Arrays.stream(sample(naive.fast(), 1, 1.5, point)[0])
                .map(v -> Math.abs(v - mean) / deviation)
                .max()
                .orElseThrow();

        assertThat(farthest).isBetween(1.45, 1.5);
    }

    /** {@code [point][lane]}. */
    private static double[][] sample(FunctionPosterior posterior, int calls, double truncation, double[][] points) {
        var random = IntStream.range(0, LANES)
                .mapToObj(lane -> new Seed(7).derive(lane).generator())
                .toList();
        FunctionPosterior.Draws draws = posterior.draws(new FunctionPosterior.Request(random, calls, 1, truncation));
        double[][] values = new double[points[0].length][LANES];
        double[][] batch = new double[points.length][LANES];
        for (int i = 0; i < values.length; i++) {
            for (int d = 0; d < points.length; d++) {
                Arrays.fill(batch[d], points[d][i]);
            }
            draws.evaluate(batch, values[i]);
        }
        return values;
    }

    /** Whitens the sample by the expected law, and holds its moments and its tails to four standard errors. */
    private static void assertGaussian(double[][] values, SimpleMatrix mean, SimpleMatrix covariance) {
        SimpleMatrix centred = new SimpleMatrix(values).minus(mean.mult(SimpleMatrix.ones(1, LANES)));
        var svd = covariance.svd();
        SimpleMatrix white = SimpleMatrix.diag(
                        svd.getW().diag().elementPower(-0.5).getDDRM().data)
                .mult(svd.getU().transpose())
                .mult(centred);
        double error = 4 / Math.sqrt(LANES);
        assertThat(white.mult(SimpleMatrix.ones(LANES, 1)).divide(LANES).elementMaxAbs())
                .isLessThan(error);
        assertThat(white.mult(white.transpose())
                        .divide(LANES)
                        .minus(SimpleMatrix.identity(values.length))
                        .elementMaxAbs())
                .isLessThan(error * Math.sqrt(2));
        double outside = Arrays.stream(white.getDDRM().data)
                .map(z -> Math.abs(z) > 1.96 ? 1 : 0)
                .average()
                .orElseThrow();
        assertThat(outside).isCloseTo(0.05, within(error * Math.sqrt(0.05 / values.length)));
    }
}
