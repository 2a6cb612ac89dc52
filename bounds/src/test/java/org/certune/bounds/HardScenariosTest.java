package org.certune.bounds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Guarantee;
import org.certune.core.loop.Outcomes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HardScenariosTest {
    private static final double[] LOAD = new SplittableRandom(3).doubles(200).toArray();
    private static final double[] GAIN = new SplittableRandom(4).doubles(200).toArray();
    private static final List<Integer> ALL = IntStream.range(0, 200).boxed().toList();
    private static final Goal GOAL =
            new Goal(new double[] {Double.POSITIVE_INFINITY, 1}, new Guarantee(0.1, 1e-4, Guarantee.Bound.BINOMIAL));

    /** A design whose cost rises with the load, and whose requirement and excursion rise with the plant's gain. */
    private static Outcomes design(double kp, double mixed, List<Integer> scenarios) {
        double[] excursions =
                scenarios.stream().mapToDouble(s -> kp * GAIN[s] / 2).toArray();
        return new Outcomes(
                new double[][] {
                    scenarios.stream()
                            .mapToDouble(s -> (LOAD[s] - mixed * GAIN[s]) / kp)
                            .toArray(),
                    scenarios.stream().mapToDouble(s -> kp * GAIN[s]).toArray()
                },
                Arrays.stream(excursions)
                        .mapToInt(size -> size > 1 ? 0 : Outcomes.STAYED)
                        .toArray(),
                excursions,
                new long[0],
                Set.of(),
                Optional.empty(),
                0);
    }

    private static double[] score(Outcomes outcomes) {
        return new CommonScenarios.Options(OptionalInt.empty(), OptionalInt.empty())
                .score(outcomes, GOAL, outcomes.values()[0]);
    }

    private static double[] screened(double kp, double mixed) {
        Outcomes earlier = design(0.5, 0, ALL);
        List<Integer> hardest = HardScenarios.of(earlier, GOAL, List.of(earlier.values()[0]), 32);
        return score(HardScenarios.atBest(design(kp, mixed, hardest), 200));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 1, 3})
    void aLikeDesignGetsTheScoreOfAllItsScenarios(double kp) {
        assertThat(screened(kp, 0.02)).containsExactly(score(design(kp, 0.02, ALL)));
    }

    @Test
    void anUnlikeDesignGetsTheBenefitOfTheDoubt() {
        assertThat(screened(1, 5)[0]).isLessThan(score(design(1, 5, ALL))[0]);
    }

    @Test
    void theHardestRunFirstAndNoneTwice() {
        assertThat(HardScenarios.first(List.of(3, 1), 5)).containsExactly(3, 1, 0, 2, 4);
    }

    @Test
    void theSearchSeesTheEdgeOfTheLogComing() {
        double[] sizes = DoubleStream.of(0.5, 1, 1.9, 2.2, 4)
                .map(kp -> score(design(kp, 0, ALL))[2])
                .toArray();
        assertThat(sizes).isSorted().doesNotHaveDuplicates();
        assertThat(sizes[2]).isNegative();
        assertThat(sizes[3]).isPositive();
    }
}
