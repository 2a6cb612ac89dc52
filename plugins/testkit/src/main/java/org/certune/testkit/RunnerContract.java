package org.certune.testkit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Workers;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.ScenarioRunner;
import org.certune.core.loop.Status;
import org.junit.jupiter.api.DynamicTest;

/** The suite for {@link ScenarioRunner}. */
final class RunnerContract {
    private RunnerContract() {}

    static Stream<DynamicTest> tests(ScenarioRunner runner) {
        return Stream.of(1, 37, 450)
                .map(count -> dynamicTest("returns each of " + count + " scenarios once, in order", () -> {
                    Outcomes expected = numbered(0, count);
                    Outcomes outcomes = runner.run(RunnerContract::numbered, count, Workers.SERIAL);
                    assertArrayEquals(expected.values(), outcomes.values());
                    assertArrayEquals(expected.leftBy(), outcomes.leftBy());
                    assertArrayEquals(expected.steps(), outcomes.steps());
                }));
    }

    /** Each scenario scores its own number, but every tenth fails and every seventh leaves the data. */
    private static Outcomes numbered(int first, int count) {
        long[] steps = new long[Status.values().length];
        Arrays.fill(steps, count);
        double[] values = IntStream.range(first, first + count)
                .mapToDouble(scenario -> scenario % 10 == 9 ? Double.POSITIVE_INFINITY : scenario)
                .toArray();
        int[] leftBy = IntStream.range(first, first + count)
                .map(scenario -> scenario % 7 == 6 ? 0 : Outcomes.STAYED)
                .toArray();
        return new Outcomes(new double[][] {values}, leftBy, steps, Set.of(0), Optional.empty());
    }
}
