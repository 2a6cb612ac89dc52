package org.certune.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.certune.core.Workers;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Status;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalRunnerTest {
    @ParameterizedTest
    @CsvSource({"0, 1", "5, 16384", "7, 16385", "0, 50001"})
    void keepsEveryScenarioInOrderWithFewBatchesUnderWay(int first, int count) {
        List<Integer> batches = new ArrayList<>();
        Workers counting = new Workers() {
            @Override
            public <T> List<T> map(int tasks, IntFunction<T> task) {
                batches.add(tasks);
                return SERIAL.map(tasks, task);
            }
        };

        Outcomes outcomes = LocalRunner.run(LocalRunnerTest::numbered, first, count, counting);

        assertThat(outcomes).usingRecursiveComparison().isEqualTo(numbered(first, count));
        assertThat(batches).allMatch(tasks -> tasks <= 1024);
    }

    private static Outcomes numbered(int first, int count) {
        int[] numbers = IntStream.range(first, first + count).toArray();
        long[] steps = new long[Status.values().length];
        Arrays.fill(steps, count);
        return new Outcomes(
                new double[][] {IntStream.of(numbers).asDoubleStream().toArray()},
                numbers,
                steps,
                Set.of(),
                Optional.empty());
    }
}
