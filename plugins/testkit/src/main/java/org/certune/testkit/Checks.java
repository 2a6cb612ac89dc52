package org.certune.testkit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Seed;

/** What the suites share. */
final class Checks {
    private static final int CALLERS = 8;

    private Checks() {}

    static double[][] copy(double[][] values) {
        return Stream.of(values).map(double[]::clone).toArray(double[][]::new);
    }

    /** Uniform on [low, high), the same for the same seed. */
    static double[][] random(long seed, int rows, int columns, double low, double high) {
        RandomGenerator random = new Seed(seed).generator();
        return Stream.generate(() -> random.doubles(columns, low, high).toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    static double dot(double[] left, double[] right) {
        return IntStream.range(0, left.length)
                .mapToDouble(i -> left[i] * right[i])
                .sum();
    }

    static void assertFinite(String what, double[]... values) {
        for (double[] row : values) {
            assertTrue(
                    Arrays.stream(row).allMatch(Double::isFinite),
                    () -> what + " must be finite: " + Arrays.toString(row));
        }
    }

    /** Each call gives the same alone as beside others on other threads. */
    static void assertThreadSafe(IntFunction<Object> call) {
        Object[] alone = IntStream.range(0, CALLERS).mapToObj(call).toArray();
        assertArrayEquals(
                alone, IntStream.range(0, CALLERS).parallel().mapToObj(call).toArray());
    }
}
