package org.certune.testkit;

import static org.certune.testkit.Checks.assertFinite;
import static org.certune.testkit.Checks.random;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.design.DesignCriterion;
import org.junit.jupiter.api.DynamicTest;

/** The suite for {@link DesignCriterion}, for two parameters. */
final class CriterionContract {
    private static final int PAIRS = 50;
    private static final double ROUNDING = 1e-9;

    private CriterionContract() {}

    static Stream<DynamicTest> tests(DesignCriterion criterion) {
        ToDoubleFunction<double[][]> value = information -> criterion.value(information, new double[] {2, 0.5});
        return Stream.of(
                dynamicTest("is finite, and leaves the matrix as it is", () -> {
                    double[][] information = information(0);
                    assertFinite("the value", new double[] {value.applyAsDouble(information)});
                    assertArrayEquals(information(0), information);
                }),
                dynamicTest("rises with information, and is concave", () -> {
                    for (int pair = 0; pair < PAIRS; pair++) {
                        double[][] one = information(2L * pair);
                        double[][] other = information(2L * pair + 1);
                        double chord = (value.applyAsDouble(one) + value.applyAsDouble(other)) / 2;
                        assertTrue(
                                value.applyAsDouble(sum(one, other, 1)) > value.applyAsDouble(one),
                                "larger must be better");
                        assertTrue(
                                value.applyAsDouble(sum(one, other, 0.5)) >= chord - ROUNDING,
                                "a mixture must be no worse than its parts' mean");
                    }
                }));
    }

    private static double[][] information(long seed) {
        double[] draws = random(seed, 1, 3, -1, 1)[0];
        double covariance = 0.9 * draws[2] * Math.exp(draws[0] + draws[1]);
        return new double[][] {{Math.exp(2 * draws[0]), covariance}, {covariance, Math.exp(2 * draws[1])}};
    }

    private static double[][] sum(double[][] one, double[][] other, double factor) {
        return IntStream.range(0, 2)
                .mapToObj(i -> new double[] {factor * (one[i][0] + other[i][0]), factor * (one[i][1] + other[i][1])})
                .toArray(double[][]::new);
    }
}
