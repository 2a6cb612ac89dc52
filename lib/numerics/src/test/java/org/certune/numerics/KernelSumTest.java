package org.certune.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KernelSumTest {
    @ParameterizedTest
    @EnumSource
    void profileMatchesTheTextbookFormula(RadialKernel kernel) {
        double[] distances =
                new SplittableRandom(0).doubles(1000, -20, 2.5).map(Math::exp).toArray();
        distances[0] = 0;
        double[] values = correlations(kernel, distances);
        for (int i = 0; i < 1000; i++) {
            double exact = textbook(kernel, distances[i] * distances[i]);
            assertThat(values[i]).isCloseTo(exact, within(exact * 1e-15 * (1 + distances[i])));
        }
    }

    @ParameterizedTest
    @EnumSource
    void farIsNothingAndNanStaysNan(RadialKernel kernel) {
        double[] values = correlations(kernel, 1e150, Double.NaN);
        assertThat(values[0]).isBetween(0.0, 1e-80);
        assertThat(values[1]).isNaN();
    }

    private static double[] correlations(RadialKernel kernel, double... distances) {
        Centres centres = new Centres(new double[][] {distances}, distances.length, new double[] {1});
        return new KernelSum(kernel, centres).moveTo(new double[] {0});
    }

    @Property(tries = 60, seed = "1")
    void sumAndGradientMatchThePlainFormula(
            @ForAll RadialKernel kernel,
            @ForAll @IntRange(min = 1, max = 40) int count,
            @ForAll @IntRange(min = 1, max = 8) int dimensions) {
        RandomGenerator random = new SplittableRandom(31L * count + dimensions);
        double[][] centres = Stream.generate(() -> random.doubles(count).toArray())
                .limit(dimensions)
                .toArray(double[][]::new);
        double[] scales = random.doubles(dimensions, 0.3, 3)
                .map(scale -> scale > 2.5 ? Centres.IGNORED : scale)
                .toArray();
        double[] weights = Arrays.copyOf(random.doubles(count, -1, 1).toArray(), Vectors.padded(count));
        ToDoubleFunction<double[]> plain = x -> IntStream.range(0, count)
                .mapToDouble(i -> weights[i]
                        * textbook(
                                kernel,
                                IntStream.range(0, dimensions)
                                        .mapToDouble(d -> Math.pow((x[d] - centres[d][i]) / scales[d], 2))
                                        .sum()))
                .sum();
        double[] point = random.doubles(dimensions).toArray();
        double[] gradient = Tabulate.filled(dimensions, Double.NaN);

        KernelSum sum = new KernelSum(kernel, new Centres(centres, count, scales));
        sum.moveTo(point);

        assertThat(sum.sum(point, weights, gradient)).isCloseTo(plain.applyAsDouble(point), within(1e-13));
        for (int d = 0; d < dimensions; d++) {
            double[] above = point.clone();
            double[] below = point.clone();
            above[d] += 1e-6;
            below[d] -= 1e-6;
            assertThat(gradient[d])
                    .isCloseTo((plain.applyAsDouble(above) - plain.applyAsDouble(below)) / 2e-6, within(1e-7));
        }
    }

    private static double textbook(RadialKernel kernel, double s) {
        return switch (kernel) {
            case SQUARED_EXPONENTIAL -> Math.exp(-s / 2);
            case MATERN32 -> (1 + Math.sqrt(3 * s)) * Math.exp(-Math.sqrt(3 * s));
            case MATERN52 -> (1 + Math.sqrt(5 * s) + 5 * s / 3) * Math.exp(-Math.sqrt(5 * s));
        };
    }
}
