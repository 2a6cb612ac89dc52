package org.certune.numerics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParetoTest {
    /** Whole-number points, so that ties occur and the volume is a count of unit cells. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theHypervolumeIsTheCountOfCoveredCells(int size) {
        RandomGenerator random = new SplittableRandom(size);
        double[] reference = DoubleStream.generate(() -> 6).limit(size).toArray();
        for (int round = 0; round < 40; round++) {
            List<double[]> points = Stream.generate(
                            () -> random.ints(size, 0, 8).asDoubleStream().toArray())
                    .limit(1 + round % 9)
                    .toList();
            long cells = IntStream.range(0, (int) Math.pow(6, size))
                    .mapToObj(cell -> IntStream.range(0, size)
                            .mapToDouble(j -> Math.floor(cell / Math.pow(6, j)) % 6)
                            .toArray())
                    .filter(corner -> points.stream()
                            .anyMatch(point -> IntStream.range(0, size).allMatch(j -> point[j] <= corner[j])))
                    .count();

            double volume = Statistics.sum(
                    points.size(),
                    i -> Pareto.covered(points.get(i), Pareto.uncovered(points.subList(0, i), reference)));
            assertThat(volume).isEqualTo((double) cells);
        }
    }

    @Test
    void theFrontDropsWhatIsBetteredOrRepeated() {
        List<double[]> points = List.of(new double[][] {{3, 1}, {1, 9}, {1, 900}, {2, 2}, {2, 2}, {3, 3}});

        assertThat(Pareto.front(List.of(0, 1, 2, 3, 4, 5), points::get)).containsExactly(1, 3, 0);
    }

    @Test
    void theCompromiseDoesNotDependOnUnits() {
        List<double[]> points = List.of(new double[][] {{0, 1000}, {0.3, 300}, {1, 0}});

        assertThat(Pareto.compromise(points, any -> true)).isEqualTo(1);
        assertThat(Pareto.compromise(points, place -> place == 2)).isEqualTo(2);
    }
}
