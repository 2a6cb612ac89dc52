package org.certune.emulator.surrogate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.certune.core.Seed;
import org.certune.core.search.JointPosterior;
import org.certune.core.search.JointSurrogate;
import org.certune.core.search.Posterior;
import org.certune.core.search.Prediction;
import org.certune.emulator.gp.Hyperparameters;
import org.certune.emulator.gp.ScalePrior;
import org.certune.numerics.RadialKernel;
import org.ejml.simple.SimpleMatrix;
import org.junit.jupiter.api.Test;

class SurrogateTest {
    private static final JointSurrogate GAUSSIAN =
            new GaussianSurrogate().create(new GaussianSurrogate.Options(Smoothness.MATERN52));
    private static final JointSurrogate STUDENT =
            new StudentSurrogate().create(new StudentSurrogate.Options(Smoothness.MATERN52, 4));

    private static double[][] points(int count, long seed) {
        RandomGenerator random = new Seed(seed).generator();
        return Stream.generate(() -> random.doubles(2).toArray()).limit(count).toArray(double[][]::new);
    }

    private static double skewed(double[] x) {
        return Math.exp(6 * (x[0] + Math.sin(3 * x[1])) - 12);
    }

    private static double[] values(double[][] points) {
        return Arrays.stream(points).mapToDouble(SurrogateTest::skewed).toArray();
    }

    @Property(tries = 10, seed = "1")
    void theCostsGradientMatchesDifferences(@ForAll long seed) {
        double[][] points = points(12, seed);
        WarpedFit fit = new WarpedFit(RadialKernel.MATERN52, points, values(points), false);
        RandomGenerator random = new Seed(seed).generator();
        double[] logs = fit.logs(ScalePrior::median);
        Arrays.setAll(logs, i -> logs[i] + random.nextGaussian());
        double[] gradient = new double[logs.length];
        fit.cost(logs, gradient);
        for (int i = 0; i < logs.length; i++) {
            double[] up = logs.clone();
            double[] down = logs.clone();
            up[i] += 1e-4;
            down[i] -= 1e-4;
            double slope = (fit.cost(up, new double[logs.length]) - fit.cost(down, new double[logs.length])) / 2e-4;
            assertThat(gradient[i]).isCloseTo(slope, within(1e-3 * (1 + Math.abs(slope))));
        }
    }

    @Test
    void bothPosteriorsMatchTheTextbookFormulas() {
        double[][] points = points(9, 1);
        double[][] queries = points(3, 2);
        double[] values = values(points);
        WarpedFit.Fitted fitted = new WarpedFit(RadialKernel.MATERN52, points, values, true).fit();
        Hyperparameters scales = fitted.process().hyperparameters();
        SimpleMatrix inverse = prior(scales, points, points)
                .plus(SimpleMatrix.identity(9).scale(Math.pow(scales.noiseSd(), 2)))
                .invert();
        SimpleMatrix targets =
                new SimpleMatrix(Arrays.stream(values).map(fitted.warp()).toArray());
        SimpleMatrix weights = prior(scales, queries, points).mult(inverse);
        SimpleMatrix covariance = prior(scales, queries, queries).minus(weights.mult(prior(scales, points, queries)));
        double beta = targets.dot(inverse.mult(targets));

        for (boolean student : new boolean[] {false, true}) {
            JointPosterior posterior = (student ? STUDENT : GAUSSIAN).fit(points, values, true);
            SimpleMatrix expected = covariance.scale(student ? (4 + beta) / 13 : 1);
            for (int i = 0; i < queries.length; i++) {
                Prediction law = posterior.predict(queries[i]);
                assertThat(law.mean()).isCloseTo(weights.mult(targets).get(i), within(1e-9));
                assertThat(law.scale()).isCloseTo(Math.sqrt(expected.get(i, i)), within(1e-9));
                assertThat(law.degreesOfFreedom()).isEqualTo(student ? 13 : Double.POSITIVE_INFINITY);
                assertThat(posterior.covarianceWith(List.of(queries)).apply(queries[i]))
                        .containsExactly(expected.toArray2()[i], within(1e-9));
            }
        }
    }

    @Test
    void theWarpResolvesSmallValuesBesideLargeOnes() {
        double[][] points = points(30, 3);
        Posterior posterior = GAUSSIAN.fit(points, values(points), false);
        double[] small = {0.35, 0.1};
        assertThat(skewed(small)).isLessThan(1e-3);
        assertThat(posterior.predict(small).mean())
                .isBetween(posterior.warp(skewed(small) / 1.5), posterior.warp(skewed(small) * 1.5));
    }

    @Test
    void oneRepeatedPointWithOneValueGivesAProperLaw() {
        Posterior posterior = STUDENT.fit(new double[][] {{0.5}, {0.5}, {0.5}}, new double[3], false);
        assertThat(posterior.predict(new double[] {0.5}).mean()).isCloseTo(posterior.warp(0), within(1e-3));
        assertThat(posterior.predict(new double[] {0.5}).scale())
                .isPositive()
                .isLessThan(posterior.predict(new double[] {1}).scale());
    }

    private static SimpleMatrix prior(Hyperparameters scales, double[][] rows, double[][] columns) {
        SimpleMatrix matrix = new SimpleMatrix(rows.length, columns.length);
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < columns.length; j++) {
                double r = Math.sqrt(5)
                        * Math.hypot(
                                (rows[i][0] - columns[j][0]) / scales.lengthScales()[0],
                                (rows[i][1] - columns[j][1]) / scales.lengthScales()[1]);
                matrix.set(i, j, Math.pow(scales.signalSd(), 2) * (1 + r + r * r / 3) * Math.exp(-r));
            }
        }
        return matrix;
    }
}
