package org.certune.bounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.NoOptions;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Guarantee;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Status;
import org.certune.core.loop.TuningObjective;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CertificatePlanTest {
    private static final double NONE = Double.POSITIVE_INFINITY;

    private static Outcomes outcomes(double[]... values) {
        int[] stayed = new int[values[0].length];
        Arrays.fill(stayed, Outcomes.STAYED);
        return new Outcomes(values, stayed, new long[Status.values().length], Set.of(), Optional.empty());
    }

    /** Independent uniform measures break their levels with probability 1 − Π levels, so the truth is known. */
    @ParameterizedTest
    @ValueSource(doubles = {0.8, 0.85, 0.88, 0.92, 1})
    void isWrongNoMoreOftenThanDelta(double limit) {
        Goal goal = new Goal(new double[] {NONE, limit, NONE}, new Guarantee(0.2, 0.2, Guarantee.Bound.BINOMIAL));
        CertificatePlan plan = CertificatePlan.of(goal, 100);
        RandomGenerator random = new SplittableRandom(1);
        int rounds = 3000;
        long wrong = Stream.generate(() -> outcomes(
                        random.doubles(100).toArray(),
                        random.doubles(100).toArray(),
                        random.doubles(100).toArray()))
                .limit(rounds)
                .flatMap(drawn -> plan.levels(drawn).stream())
                .filter(levels -> 1 - levels[0] * levels[1] * levels[2] > 0.2)
                .count();
        assertThat((double) wrong / rounds).isLessThanOrEqualTo(0.2);
    }

    /** A level from the least number, where a twentieth of the scenarios fail: it is broken with probability 1 − 0.95·level. */
    @ParameterizedTest
    @ValueSource(ints = {8, 14, 60})
    void failuresAndALoneLevelShareTheirBlocks(int scenarios) {
        Goal goal = new Goal(new double[] {NONE}, new Guarantee(0.2, 0.2, Guarantee.Bound.BINOMIAL));
        CertificatePlan plan = CertificatePlan.of(goal, scenarios);
        RandomGenerator random = new SplittableRandom(3);
        double[] levels = Stream.generate(() -> outcomes(random.doubles(scenarios)
                        .map(u -> u > 0.95 ? NONE : u / 0.95)
                        .toArray()))
                .limit(4000)
                .flatMap(drawn -> plan.levels(drawn).stream())
                .mapToDouble(certified -> certified[0])
                .toArray();
        long wrong =
                Arrays.stream(levels).filter(level -> 1 - 0.95 * level > 0.2).count();

        assertThat(wrong / 4000.0).isLessThanOrEqualTo(0.21);
        assertThat(levels).hasSizeGreaterThan(2000);
    }

    @Test
    void theLeastNumberDependsOnTheCountOfMeasuresAlone() {
        Guarantee usual = new Guarantee(0.1, 1e-4, Guarantee.Bound.BINOMIAL);

        assertThat(Stream.of(new double[] {NONE}, new double[] {0}, new double[] {NONE, NONE}, new double[] {0, 0}))
                .map(limits -> CertificatePlan.leastScenarios(new Goal(limits, usual)))
                .containsExactly(88, 88, 113, 113);
    }

    @Test
    void aLoneRequirementOnTheEdgeUsesUpDelta() {
        Goal goal = new Goal(new double[] {0.8}, new Guarantee(0.2, 0.2, Guarantee.Bound.BINOMIAL));
        CertificatePlan plan = CertificatePlan.of(goal, 100);
        RandomGenerator random = new SplittableRandom(2);
        long certified = IntStream.range(0, 10_000)
                .filter(i ->
                        plan.levels(outcomes(random.doubles(100).toArray())).isPresent())
                .count();
        // BinomialCdf(16; 100, 0.2) = 0.1923, and with 17 it is past δ.
        assertThat(plan.allowedBad()).isEqualTo(16);
        assertThat(certified / 1e4).isCloseTo(0.1923, within(0.012));
    }

    @Test
    void failedAndStrayScenariosAreBadAndSetNoLevel() {
        Goal goal = new Goal(new double[] {NONE, 0}, new Guarantee(0.5, 0.5, Guarantee.Bound.BINOMIAL));
        Outcomes drawn = outcomes(new double[] {1, 2, 3, 70, 80, Double.NaN}, new double[] {0, -1, -1, 0.1, -1, -1});
        drawn.leftBy()[4] = 0;

        assertThat(new CertificatePlan(goal, 6, 3, 1).levels(drawn).orElseThrow())
                .containsExactly(2, 0);
        assertThat(new CertificatePlan(goal, 6, 2, 1).levels(drawn)).isEmpty();
    }

    @Test
    void theUnionBoundAllowsNothing() {
        Goal goal = new Goal(new double[] {NONE, 0}, new Guarantee(0.1, 1e-4, Guarantee.Bound.UNION));
        assertThat(CertificatePlan.usualScenarios(goal)).isEqualTo(194);
        assertThat(CertificatePlan.of(goal, 1000)).isEqualTo(new CertificatePlan(goal, 1000, 0, 0));
        assertThatThrownBy(() -> CertificatePlan.of(goal, 193)).hasMessageContaining("at least 194");
    }

    @Test
    void aRequirementMayUseTheAllowanceThatTheOthersLeave() {
        double[] ranks = IntStream.rangeClosed(1, 200).asDoubleStream().toArray();
        Guarantee guarantee = new Guarantee(0.1, 1e-4, Guarantee.Bound.BINOMIAL);

        assertThat(OrderStatistics.score(outcomes(ranks, ranks), new Goal(new double[] {196, 300}, guarantee), 196, 4))
                .startsWith(196, 0);
        assertThat(OrderStatistics.score(outcomes(ranks, ranks), new Goal(new double[] {196, 199}, guarantee), 196, 4))
                .startsWith(196, 1);
    }

    @Test
    void theSearchSetsAsideEpsilonOfTheCostsAndAFifthOfThatForRequirements() {
        Goal goal = new Goal(new double[] {NONE, 100}, new Guarantee(0.1, 1e-4, Guarantee.Bound.BINOMIAL));
        TuningObjective objective =
                new CommonScenarios().create(new CommonScenarios.Options(OptionalInt.empty(), OptionalInt.of(0)));
        double[] ranks = IntStream.rangeClosed(1, objective.scenarios(goal))
                .asDoubleStream()
                .toArray();

        assertThat(objective.score(outcomes(ranks, ranks), goal, ranks)).startsWith(180, 96);
        assertThat(new FreshScenarios().create(new NoOptions()).score(outcomes(ranks, ranks), goal, ranks))
                .startsWith(200, 100);
    }
}
