package org.certune.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.certune.optimizer.Searches.DEFAULT;
import static org.certune.optimizer.Searches.GAUSSIAN;
import static org.certune.optimizer.Searches.IMPROVEMENT;
import static org.certune.optimizer.Searches.SEED;
import static org.certune.optimizer.Searches.admmbo;
import static org.certune.optimizer.Searches.bayesian;
import static org.certune.optimizer.Searches.cube;
import static org.certune.optimizer.Searches.problem;
import static org.certune.optimizer.Searches.range;
import static org.certune.optimizer.Searches.run;
import static org.certune.optimizer.Searches.values;

import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.NoOptions;
import org.certune.core.Seed;
import org.certune.core.search.Acquisition;
import org.certune.core.search.Dimension;
import org.certune.core.search.Prediction;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.SearchStrategy;
import org.certune.core.search.Surrogate;
import org.certune.core.search.Trial;
import org.certune.emulator.surrogate.Smoothness;
import org.certune.emulator.surrogate.StudentSurrogate;
import org.certune.optimizer.Searches.Run;
import org.certune.optimizer.acquisition.KnowledgeGradient;
import org.certune.optimizer.acquisition.LowerConfidenceBound;
import org.certune.optimizer.acquisition.ThompsonSampling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every strategy, surrogate and acquisition function. */
class StrategiesTest {
    private static final Acquisition THOMPSON = new ThompsonSampling().create(new NoOptions());
    private static final Acquisition KNOWLEDGE = new KnowledgeGradient().create(new NoOptions());

    static List<SearchStrategy> strategies() {
        Surrogate student = new StudentSurrogate().create(new StudentSurrogate.Options(Smoothness.MATERN52, 3));
        return List.of(
                DEFAULT,
                bayesian(GAUSSIAN, new LowerConfidenceBound().create(new LowerConfidenceBound.Options(2))),
                bayesian(GAUSSIAN, THOMPSON),
                bayesian(GAUSSIAN, KNOWLEDGE),
                bayesian(student, IMPROVEMENT),
                admmbo(IMPROVEMENT),
                admmbo(KNOWLEDGE));
    }

    /** The offset makes every bound on the objective negative, which would turn a plain product upside down. */
    private static double[] disc(double[] x) {
        return values(x[0] + x[1] - 100, Math.hypot(x[0] - 0.6, x[1] - 0.6) - 0.4);
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void findsTheOptimumOnTheEdgeOfADisc(SearchStrategy strategy) {
        Run run = run(strategy, problem(cube(2), 1, 30), StrategiesTest::disc, SEED);
        assertThat(run.best().feasible()).isTrue();
        assertThat(run.best().objective()).isCloseTo(1.2 - 0.4 * Math.sqrt(2) - 100, within(0.02));
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void theNextPointDependsOnTheTrialsAlone(SearchStrategy strategy) {
        SearchProblem problem = problem(cube(2), 1, 12);
        List<Trial> trials = run(strategy, problem, StrategiesTest::disc, SEED).trials();
        for (int count : new int[] {10, 2, 7}) {
            assertThat(strategy.ask(problem, trials.subList(0, count), SEED))
                    .containsExactly(trials.get(count).point());
        }
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void noPointIsAskedAgainWhileOthersRemain(SearchStrategy strategy) {
        List<Dimension> dimensions = List.of(
                new Dimension.Range("n", new Interval(0.5, 5.5), true, true),
                new Dimension.Choice("c", 3),
                range(2, 2));
        Run run = run(strategy, problem(dimensions, 1, 17), x -> values(x[0] + x[1], 2 - x[0]), SEED);
        assertThat(new Run(run.trials().subList(0, 15), run.best()).distinctPoints())
                .isEqualTo(15);
        assertThat(run.distinctPoints()).isEqualTo(15);
        assertThat(run.best().point()).containsExactly(2, 0, 2);
    }

    @Property(tries = 40, seed = "1")
    void anyResponsesGiveLegalPoints(@ForAll long seed, @ForAll boolean noisy) {
        RandomGenerator random = new Seed(seed).generator();
        double[] odd = {
            0,
            0,
            -1,
            1,
            1e-300,
            1e300,
            -1e300,
            Double.MAX_VALUE,
            Double.NaN,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY
        };
        int kinds = 1 + random.nextInt(odd.length);
        List<Dimension> dimensions = List.of(
                range(-3, 1e6),
                new Dimension.Range("n", new Interval(-2, 40), false, true),
                new Dimension.Choice("c", 2));
        Run run = run(
                strategies().get(random.nextInt(strategies().size())),
                new SearchProblem(dimensions, 2, 9, List.of(), noisy),
                x -> random.ints(3, 0, kinds).mapToDouble(i -> odd[i]).toArray(),
                new Seed(seed));
        for (Trial trial : run.trials()) {
            assertThat(trial.point()[0]).isBetween(-3.0, 1e6);
            assertThat(trial.point()[1]).isBetween(-2.0, 40.0).isEqualTo(Math.rint(trial.point()[1]));
            assertThat(trial.point()[2]).isIn(0.0, 1.0);
        }
        assertThat(run.best().feasible()).isEqualTo(run.trials().stream().anyMatch(Trial::feasible));
    }

    @Test
    void aStrangersSurrogateServesUnlessJointPredictionsAreNeeded() {
        Surrogate nearestNeighbour = (points, values, noisy) -> point -> {
            int nearest = IntStream.range(0, points.length)
                    .boxed()
                    .min(Comparator.comparingDouble(i -> Math.abs(points[i][0] - point[0])))
                    .orElseThrow();
            return Prediction.normal(values[nearest], 1e-6 + Math.abs(points[nearest][0] - point[0]));
        };
        Run run = run(
                bayesian(nearestNeighbour, IMPROVEMENT),
                problem(cube(1), 0, 15),
                x -> values(Math.abs(x[0] - 0.3)),
                SEED);
        assertThat(run.best().objective()).isLessThan(0.02);
        assertThatThrownBy(() -> bayesian(nearestNeighbour, THOMPSON))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("joint");
    }
}
