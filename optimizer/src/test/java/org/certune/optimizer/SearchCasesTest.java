package org.certune.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.certune.optimizer.Searches.DEFAULT;
import static org.certune.optimizer.Searches.SEED;
import static org.certune.optimizer.Searches.cube;
import static org.certune.optimizer.Searches.problem;
import static org.certune.optimizer.Searches.range;
import static org.certune.optimizer.Searches.run;
import static org.certune.optimizer.Searches.values;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.core.search.Dimension;
import org.certune.core.search.Score;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.Trial;
import org.certune.optimizer.Searches.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What tuning problems look like, on the default search. */
class SearchCasesTest {
    @Test
    void theBestIsFeasibleAndOnTheConstraintsEdge() {
        var problem = new SearchProblem(List.of(range(-10, 10)), 1, 12, List.of(values(-10), values(5)), false);
        Run run = run(problem, x -> values(x[0], 5 - x[0]));
        assertThat(run.trials().get(0).point()).containsExactly(-10);
        for (int count = 2; count <= 12; count++) {
            assertThat(DEFAULT.best(problem, run.trials().subList(0, count), SEED))
                    .isEqualTo(1);
        }
    }

    /** Both objectives are least along the edge y = 0, where trials would crowd; another front could lie anywhere else. */
    @Property(tries = 3, seed = "1")
    void aTradeOffLeavesNoLargeGapInItsFirstThird(@ForAll long seed) {
        List<Trial> trials = new ArrayList<>();
        while (trials.size() <= 20) {
            double[] x = DEFAULT.ask(problem(cube(2), 0, 60), trials, new Seed(seed));
            trials.add(new Trial(x, List.of(new Score("a", x[0] + x[1]), new Score("b", 1 - x[0] + x[1])), List.of()));
        }
        for (double x = 0; x <= 1; x += 0.125) {
            for (double y = 0; y <= 1; y += 0.125) {
                double[] site = {x, y};
                assertThat(trials).anyMatch(trial -> Space.squaredDistance(trial.point(), site) < 0.3 * 0.3);
            }
        }
    }

    @Property(tries = 5, seed = "1")
    void aFeasibleRegionOfTwoPercentIsFoundAndSearched(@ForAll long seed) {
        double radius = Math.sqrt(0.02 / Math.PI);
        Run run = run(
                DEFAULT,
                problem(cube(2), 1, 25),
                x -> values(x[0], Math.hypot(x[0] - 0.8, x[1] - 0.15) - radius),
                new Seed(seed));
        assertThat(run.best().feasible()).isTrue();
        assertThat(run.best().objective()).isCloseTo(0.8 - radius, within(0.005));
    }

    @Test
    void withNothingFeasibleTheBestIsTheNearestMiss() {
        Run run = run(
                problem(cube(2), 1, 20), x -> values(-x[0], 0.1 + Math.pow(x[0] - 0.2, 2) + Math.pow(x[1] - 0.7, 2)));
        assertThat(run.best().feasible()).isFalse();
        assertThat(run.best().constraints()[0]).isLessThan(0.11);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e6, Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NaN})
    void aRunawayLoopIsAvoidedAndDoesNotFlattenTheRest(double runaway) {
        Run run = run(
                problem(List.of(range(0, 10), range(0, 1)), 1, 35),
                x -> x[0] > 2
                        ? values(runaway, runaway)
                        : values(1 + Math.pow(x[0] - 1.5, 2) + Math.pow(x[1] - 0.3, 2), x[0] - 1.9));
        assertThat(run.best().objective()).isCloseTo(1, within(0.01));
        assertThat(run.trials().stream().skip(10).filter(trial -> trial.point()[0] > 2))
                .hasSizeLessThan(10);
    }

    @Test
    void aLoopThatDivergesEverFasterDoesNotFlattenTheRest() {
        Run run = run(
                problem(List.of(range(0, 10)), 0, 20),
                x -> values(1 + Math.pow(x[0] - 1.5, 2) + Math.exp(80 * (x[0] - 2))));
        assertThat(run.best().objective()).isCloseTo(1, within(0.01));
    }

    @Test
    void aShareOfFailuresThatIsFlatWhereItHoldsIsApproachedFromInside() {
        Run run = run(
                problem(cube(2), 1, 40),
                x -> values(
                        2 - x[0] + Math.pow(x[1] - 0.4, 2),
                        Math.min(1, Math.max(0, Math.ceil(100 * (x[0] - 0.7)) / 20)) - 0.02));
        assertThat(run.best().feasible()).isTrue();
        assertThat(run.best().objective()).isCloseTo(1.3, within(0.02));
    }

    @Test
    void aPlateauIsExploredUntilItEnds() {
        Run run = run(problem(cube(2), 1, 40), x -> values(Math.min(0.15, Math.hypot(x[0] - 0.2, x[1] - 0.75)), -1));
        assertThat(run.best().objective()).isLessThan(0.02);
    }

    @ParameterizedTest
    @CsvSource({"1, 1e-5", "-1, 10"})
    void theEndOfALogRangeIsReachedExactly(int sign, double end) {
        Interval bounds = new Interval(1e-5, 10);
        Run run = run(
                problem(List.of(new Dimension.Range("x", bounds, true, false)), 0, 12),
                x -> values(sign * Math.log(x[0])));
        assertThat(run.best().point()).containsExactly(end);
        assertThat(run.trials()).allMatch(trial -> bounds.contains(trial.point()[0]));
        assertThat(run.distinctPoints()).isEqualTo(12);
    }

    @Test
    void aLogRangeFromZeroIsRefusedByName() {
        var problem = problem(List.of(new Dimension.Range("kp", new Interval(0, 1), true, false)), 0, 5);
        assertThatThrownBy(() -> DEFAULT.ask(problem, List.of(), SEED))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("kp");
    }

    @Test
    void wholeNumbersChoicesAndLogScalesAreSearchedTogether() {
        List<Dimension> dimensions = List.of(
                new Dimension.Range("horizon", new Interval(1, 30), false, true),
                new Dimension.Choice("form", 3),
                new Dimension.Range("weight", new Interval(1e-3, 1e3), true, false));
        double[] offsets = {1, 0.5, 0};
        Run run = run(
                problem(dimensions, 0, 35),
                x -> values(Math.pow((x[0] - 7) / 5, 2) + offsets[(int) x[1]] + Math.pow(Math.log10(x[2]) - 1, 2)));
        assertThat(run.best().point()).startsWith(7, 2);
        assertThat(run.best().point()[2]).isBetween(8.0, 12.5);
    }

    @Test
    void twentyParametersOfWhichFewMatter() {
        Run run = run(
                problem(cube(20), 1, 60),
                x -> values(Math.pow(x[3] - 0.9, 2) + Math.pow(x[11] - 0.2, 2) + 0.01 * x[17], x[3] - 0.8));
        assertThat(run.best().feasible()).isTrue();
        assertThat(run.best().objective()).isLessThan(0.025);
    }

    @Test
    void withNoiseTheBestIsNotTheLuckiest() {
        var problem = new SearchProblem(cube(1), 0, 41, List.of(), true);
        RandomGenerator random = SEED.generator();
        List<Trial> trials = IntStream.rangeClosed(0, 40)
                .mapToObj(i -> new Trial(
                        values(i / 40.0),
                        4 * Math.pow(i / 40.0 - 0.3, 2) + (i == 22 ? -0.6 : 0.1 * random.nextGaussian()),
                        values()))
                .toList();
        assertThat(Collections.min(trials, Comparator.comparingDouble(Trial::objective)))
                .isSameAs(trials.get(22));
        assertThat(trials.get(DEFAULT.best(problem, trials, SEED)).point()[0]).isCloseTo(0.3, within(0.13));
    }

    @Test
    void aLongHistoryIsThinnedAndStillLeadsToTheOptimum() {
        RandomGenerator random = SEED.generator();
        List<Trial> trials = Stream.generate(() -> random.doubles(2).toArray())
                .limit(1000)
                .map(x -> new Trial(x, Math.pow(x[0] - 0.3, 2) + Math.pow(x[1] - 0.6, 2), values()))
                .toList();
        assertThat(DEFAULT.ask(problem(cube(2), 0, 2000), trials, SEED))
                .containsExactly(values(0.3, 0.6), within(0.01));
    }
}
