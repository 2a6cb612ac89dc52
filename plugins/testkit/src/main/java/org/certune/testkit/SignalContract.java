package org.certune.testkit;

import static org.certune.testkit.Checks.assertFinite;
import static org.certune.testkit.Checks.assertThreadSafe;
import static org.certune.testkit.Checks.random;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Seed;
import org.certune.core.design.Assessor;
import org.certune.core.design.SignalFamily;
import org.certune.core.design.SignalRequest;
import org.certune.core.design.SignalSpace;
import org.junit.jupiter.api.DynamicTest;

/** The suite for {@link SignalFamily}, for one input {@code u}. */
final class SignalContract {
    private static final int LENGTH = 120;

    /** Two parameters, of which one shows in the signal's slow part and one in its fast part. */
    private static final class SlowAndFast implements Assessor {
        @Override
        public List<double[]> information(List<double[][]> signals, boolean careful) {
            return signals.stream()
                    .map(signal -> new double[] {power(signal[0], 1), power(signal[0], -1)})
                    .toList();
        }

        private static double power(double[] input, int sign) {
            return IntStream.range(1, input.length)
                    .mapToDouble(step -> Math.pow(input[step] + sign * input[step - 1], 2))
                    .average()
                    .orElse(0);
        }

        @Override
        public double score(double[] information) {
            return Math.log(information[0] * information[1]);
        }

        @Override
        public double[] powerExcess(double[][] signal) {
            return new double[0];
        }

        @Override
        public boolean keepsOutputs(double[][] signal) {
            return true;
        }
    }

    private SignalContract() {}

    static Stream<DynamicTest> tests(SignalFamily family) {
        List<SignalSpace> spaces = spaces(family);
        return Stream.of(
                dynamicTest("offers a space with somewhere to start", () -> {
                    assertFalse(spaces.isEmpty());
                    spaces.forEach(space -> assertFalse(
                            space.coordinates().isEmpty() || space.starts().isEmpty()));
                }),
                dynamicTest(
                        "has a finite signal of the right length at every start and corner",
                        () -> spaces.forEach(SignalContract::assertSignals)),
                dynamicTest("gives the same signal at the same point", () -> {
                    SignalSpace space = spaces.get(0);
                    double[] start = space.starts().get(0);
                    assertArrayEquals(space.signal(start), spaces(family).get(0).signal(start));
                    assertThreadSafe(seed -> space.signal(random(seed, 1, start.length, 0, 1)[0]));
                }));
    }

    private static List<SignalSpace> spaces(SignalFamily family) {
        return family.spaces(new SignalRequest(List.of("u"), LENGTH, new Seed(1), new SlowAndFast()));
    }

    private static void assertSignals(SignalSpace space) {
        double[] zeros = new double[space.coordinates().size()];
        List<double[]> points = new ArrayList<>(space.starts());
        points.addAll(List.of(zeros, Arrays.stream(zeros).map(zero -> 1).toArray()));
        for (double[] point : points) {
            assertTrue(
                    point.length == zeros.length && Arrays.stream(point).allMatch(x -> x >= 0 && x <= 1),
                    "a start must lie in the unit cube");
            double[][] signal = space.signal(point);
            assertEquals(List.of(1, LENGTH), List.of(signal.length, signal[0].length), "inputs and steps");
            assertFinite("the signal", signal);
            assertFalse(space.describe(point).isBlank());
        }
    }
}
