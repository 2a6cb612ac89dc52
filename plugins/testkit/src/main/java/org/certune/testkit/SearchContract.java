package org.certune.testkit;

import static java.lang.Double.NaN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.core.search.Dimension;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.SearchStrategy;
import org.certune.core.search.Trial;
import org.junit.jupiter.api.DynamicTest;

/** The suite for {@link SearchStrategy}, on a problem with every kind of dimension and some trials that fail. */
final class SearchContract {
    private static final Seed SEED = new Seed(1);
    private static final int EVALUATIONS = 12;
    private static final Interval GAIN = new Interval(0.01, 100);
    private static final Interval HORIZON = new Interval(2, 9);
    private static final SearchProblem PROBLEM = new SearchProblem(
            List.of(
                    new Dimension.Range("gain", GAIN, true, false),
                    new Dimension.Range("horizon", HORIZON, false, true),
                    new Dimension.Choice("form", 3)),
            1,
            EVALUATIONS,
            List.of(),
            false);

    private SearchContract() {}

    static Stream<DynamicTest> tests(SearchStrategy strategy) {
        return Stream.of(
                dynamicTest("asks for points of the space, from its arguments alone", () -> {
                    List<Trial> trials = new ArrayList<>();
                    while (trials.size() < EVALUATIONS) {
                        double[] point = strategy.ask(PROBLEM, List.copyOf(trials), SEED);
                        assertTrue(isInSpace(point), Arrays.toString(point));
                        double objective = point[0] > 10 ? Double.NaN : Math.pow(Math.log(point[0]), 2) + point[2];
                        trials.add(new Trial(point, objective, new double[] {4 - point[1]}));
                    }
                    assertArrayEquals(
                            trials.get(EVALUATIONS - 1).point(),
                            strategy.ask(PROBLEM, trials.subList(0, EVALUATIONS - 1), SEED));
                }),
                dynamicTest(
                        "recommends the best feasible trial",
                        () -> assertBest(
                                2, strategy, trial(2, -9, 1), trial(3, NaN, -1), trial(4, 1, -1), trial(5, 2, -1))),
                dynamicTest(
                        "recommends the nearest miss where none is feasible",
                        () -> assertBest(1, strategy, trial(2, 0, 5), trial(3, 1, 0.1), trial(4, NaN, NaN))));
    }

    private static void assertBest(int expected, SearchStrategy strategy, Trial... trials) {
        assertEquals(expected, strategy.best(PROBLEM, List.of(trials), SEED));
    }

    private static boolean isInSpace(double[] point) {
        return point.length == 3
                && GAIN.contains(point[0])
                && HORIZON.contains(point[1])
                && point[1] == Math.rint(point[1])
                && List.of(0.0, 1.0, 2.0).contains(point[2]);
    }

    private static Trial trial(int horizon, double objective, double constraint) {
        return new Trial(new double[] {1, horizon, 0}, objective, new double[] {constraint});
    }
}
