package org.certune.systems.identify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Seed;
import org.certune.numerics.Columns;
import org.certune.systems.series.Series;
import org.junit.jupiter.api.Test;

class IdentificationTest {

    /** A·x = gain·A(1)·u, delayed, read through white noise; {@code operator} takes the row and the reading. */
    private static Series log(
            double[] poles, double gain, int delay, double noise, int rows, DoubleBinaryOperator operator) {
        RandomGenerator random = new SplittableRandom(1);
        double[] state = new double[rows + 1];
        double[][] run = new double[2][rows];
        for (int row = 0; row < rows; row++) {
            run[0][row] = state[row] + noise * random.nextGaussian();
            run[1][row] = operator.applyAsDouble(row, run[0][row]);
            state[row + 1] = row < delay ? 0 : gain * (1 + Arrays.stream(poles).sum()) * run[1][row - delay];
            for (int lag = 0; lag < poles.length && lag <= row; lag++) {
                state[row + 1] -= poles[lag] * state[row - lag];
            }
        }
        return Series.of(List.<double[][]>of(run), 2);
    }

    private static double level(double row, int hold) {
        return new Seed(2).derive((long) row / hold).generator().nextDouble(-1, 1);
    }

    private static double[] mode(double radius, double angle) {
        return new double[] {-2 * radius * Math.cos(angle), radius * radius};
    }

    private static double gain(Lags lags, double[] weights) {
        return Arrays.stream(weights, lags.firstOf(1), lags.size()).sum()
                / (1 + Arrays.stream(lags.denominator(weights)).sum());
    }

    @Test
    void findsThreeLightlyDampedModes() {
        double[] poles =
                LagPolynomials.product(LagPolynomials.product(mode(0.99, 0.5), mode(0.98, 1.2)), mode(0.97, 2.2));

        ArmaxModel model =
                Identification.of(log(poles, 2, 0, 0.02, 400, (row, y) -> level(row, 1)), 0, 1, OptionalInt.empty());

        assertThat(model.lags().denominator(model.weights())).containsExactly(poles, within(0.005));
        assertThat(model.noiseSd()).isCloseTo(0.02, within(0.003));
    }

    @Test
    void findsALongDeadTimeUnderFeedbackAndKnowsHowSureItIs() {
        double[] integral = {0};
        Series series = log(new double[] {-0.93}, 1.4, 25, 0.05, 600, (row, y) -> {
            double error = level(row, 100) - y;
            integral[0] += 0.012 * error;
            return integral[0] + 0.2 * error;
        });

        ArmaxModel model = Identification.of(series, 0, 1, OptionalInt.of(1));

        RandomGenerator random = new SplittableRandom(3);
        double[] gains = DoubleStream.generate(() -> gain(model.lags(), model.draw(random)))
                .limit(200)
                .toArray();
        // The two taps act as one at their centre of gravity.
        double[] taps = Arrays.copyOfRange(
                model.weights(), model.lags().firstOf(1), model.lags().size());
        assertThat(model.lags().delays().get(1) + taps[1] / (taps[0] + taps[1])).isCloseTo(25, within(1.0));
        assertThat(Columns.spread(gains, 0)).isBetween(0.002, 0.06);
        assertThat(Columns.mean(gains)).isCloseTo(1.4, within(3 * Columns.spread(gains, 0)));
    }

    @Test
    void shortRunsDoNotFavourAHighOrder() {
        assertThat(IntStream.range(0, 20)
                        .filter(seed -> orderOfShortRuns(seed) > 1)
                        .count())
                .isLessThanOrEqualTo(2);
    }

    /** The order found in 100 runs of three steps of an integrator. */
    private static int orderOfShortRuns(int seed) {
        RandomGenerator random = new SplittableRandom(seed);
        List<double[][]> runs = Stream.generate(() -> {
                    double[][] run = {
                        random.doubles(4, -9, 9).toArray(),
                        random.doubles(4, -5, 5).toArray()
                    };
                    IntStream.range(1, 4)
                            .forEach(k -> run[0][k] = run[0][k - 1] + run[1][k - 1] + 0.01 * random.nextGaussian());
                    return run;
                })
                .limit(100)
                .toList();

        return Identification.of(Series.of(runs, 2), 0, 1, OptionalInt.empty())
                .lags()
                .order();
    }

    @Test
    void aFewLongRunsDoNotDecideTheModelOfManyShortOnes() {
        RandomGenerator random = new SplittableRandom(4);
        // Only the long run has a second lag, so only a model of that run alone can gain by one.
        List<double[][]> runs = IntStream.range(0, 100)
                .mapToObj(number -> {
                    int rows = number == 0 ? 60 : 3;
                    double[][] run = {
                        random.doubles(rows, -1, 1).toArray(),
                        random.doubles(rows, -1, 1).toArray()
                    };
                    IntStream.range(1, rows)
                            .forEach(k -> run[0][k] = 0.5 * run[0][k - 1]
                                    + run[1][k - 1]
                                    + (k > 2 ? 0.3 * run[0][k - 3] : 0)
                                    + 0.01 * random.nextGaussian());
                    return run;
                })
                .toList();

        ArmaxModel model = Identification.of(Series.of(runs, 2), 0, 1, OptionalInt.empty());

        assertThat(model.lags().order()).isEqualTo(1);
        assertThat(model.rows()).isGreaterThan(150);
    }

    /** The likeliest pole would average about 0.95 − 4 / 300. */
    @Test
    void theDriftIsOnAverageNoQuickerThanTheTrueOne() {
        double pole = IntStream.range(0, 10)
                .mapToDouble(seed -> {
                    RandomGenerator random = new SplittableRandom(seed);
                    double[][] run = {
                        new double[300], random.doubles(300, -1, 1).toArray()
                    };
                    double load = 0;
                    for (int k = 1; k < 300; k++) {
                        load = 0.95 * load + 0.05 * random.nextGaussian();
                        run[0][k] = 0.5 * run[0][k - 1] + run[1][k - 1] + load;
                    }
                    Series series = Series.of(List.<double[][]>of(run), 2);
                    return -Identification.of(series, 0, 1, OptionalInt.of(1)).drift()[0];
                })
                .average()
                .orElseThrow();

        assertThat(pole).isBetween(0.95, 0.98);
    }

    @Test
    void knowsWhetherRootsLieInsideACircle() {
        double[] polynomial = LagPolynomials.product(mode(0.9, 1), new double[] {0.5});

        assertThat(LagPolynomials.within(polynomial, 0.901)).isTrue();
        assertThat(LagPolynomials.within(polynomial, 0.899)).isFalse();
    }
}
