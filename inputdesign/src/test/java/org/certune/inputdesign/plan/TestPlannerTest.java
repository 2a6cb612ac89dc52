package org.certune.inputdesign.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Simulation;
import org.certune.core.loop.Status;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.Log;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.SearchStrategy;
import org.certune.core.search.Trial;
import org.certune.inputdesign.plan.PlanningCase.Knowledge;
import org.certune.numerics.Vectors;
import org.junit.jupiter.api.Test;

class TestPlannerTest {
    /** x⁺ = pole·x + 0.1·Σ gainᵢ·uᵢ, each gain 1 ± 0.15, read after a dead time with a noise of 0.05. */
    private record UncertainLag(double pole, int inputs, int deadTime) implements Dynamics {
        UncertainLag(double pole, int inputs) {
            this(pole, inputs, 0);
        }

        @Override
        public Signals signals() {
            return new Signals(List.of("y"), List.of("u", "v").subList(0, inputs), List.of());
        }

        @Override
        public double period() {
            return 1;
        }

        @Override
        public List<Regressor> regressors() {
            return List.of();
        }

        @Override
        public MeanFunction mean() {
            throw new AssertionError("a plan needs only sample paths");
        }

        @Override
        public SamplePaths paths(PathStart start) {
            double[] state = new double[start.lanes()];
            double[] noise = new double[start.lanes()];
            Deque<double[]> delayed = new ArrayDeque<>(Collections.nCopies(deadTime + 1, state.clone()));
            double[][] gains = start.random().stream()
                    .map(random -> new double[] {random.nextGaussian(1, 0.15), random.nextGaussian(1, 0.15)})
                    .toArray(double[][]::new);
            return new SamplePaths() {
                @Override
                public void read(double[][] outputs) {
                    Arrays.setAll(outputs[0], lane -> delayed.element()[lane] + noise[lane]);
                }

                @Override
                public void advance(double[][] applied, double[][] disturbances) {
                    for (int lane = 0; lane < state.length; lane++) {
                        state[lane] *= pole;
                        for (int i = 0; i < inputs; i++) {
                            state[lane] += 0.1 * gains[lane][i] * applied[i][lane];
                        }
                        noise[lane] = start.noisy() ? start.noise().get(lane).nextGaussian(0, 0.05) : 0;
                    }
                    delayed.remove();
                    delayed.add(state.clone());
                }

                @Override
                public LocalModel linearize(int lane, double[] point) {
                    throw new AssertionError("no measure here needs it");
                }
            };
        }
    }

    /** A "loop" that holds one input at 1, and is measured by where the output ends. */
    private static Simulation holding(Dynamics dynamics, int input) {
        return (first, count) -> {
            int inputs = dynamics.signals().inputs().size();
            SamplePaths paths = dynamics.paths(new PathStart(
                    new double[1 + inputs][count], Collections.nCopies(count, new Seed(0).generator()), 10, true));
            double[][] applied = new double[inputs][count];
            Arrays.fill(applied[input], 1);
            IntStream.range(0, 10).forEach(step -> paths.advance(applied, new double[0][]));
            double[][] last = new double[1][count];
            paths.read(last);
            return new Outcomes(last, new int[count], new long[0], Set.of(), Optional.empty());
        };
    }

    private static PlantTestOptions options(double duration, double dwell, double inputs, double outputs, int count) {
        Map<String, Interval> ranges = new HashMap<>();
        List.of("u", "v").subList(0, count).forEach(name -> ranges.put(name, new Interval(-inputs, inputs)));
        return new PlantTestOptions(
                Optional.of(duration),
                ranges,
                Map.of("y", new Interval(-outputs, outputs)),
                Optional.of(dwell),
                PlantTestOptions.LoopMode.AUTO);
    }

    /** After a log of 40 rows in which every signal went to ±0.5. */
    private static PlannedTest plan(UncertainLag lag, PlantTestOptions options, int used, Knowledge knowledge) {
        return plan(lag, options, used, knowledge, Map.of());
    }

    private static PlannedTest plan(
            UncertainLag lag, PlantTestOptions options, int used, Knowledge knowledge, Map<String, Interval> needed) {
        double[][] run = new double[1 + lag.inputs()][];
        Arrays.fill(
                run, IntStream.range(0, 40).mapToDouble(row -> row % 2 - 0.5).toArray());
        ControlLaw proportional = plant -> (reading, inputs) -> {
            inputs[0] = 2 * (reading.setpoint(0) - reading.outputs()[0]);
            return Status.OK;
        };
        PlanningCase study = new PlanningCase(
                new Log(lag.signals(), 1, List.<double[][]>of(run)),
                new Plant(lag, Collections.nCopies(lag.inputs(), new Interval(-50, 50)), Set.of(0)),
                new double[run.length],
                10,
                dynamics -> holding(dynamics, used),
                needed,
                proportional,
                knowledge,
                knowledge.compareTo(Knowledge.UNMOVED) >= 0 ? Set.of("u") : Set.of());
        SearchStrategy keepTheStart = new SearchStrategy() {
            @Override
            public double[] ask(SearchProblem problem, List<Trial> trials, Seed seed) {
                return problem.starts().get(0);
            }

            @Override
            public int best(SearchProblem problem, List<Trial> trials, Seed seed) {
                return 0;
            }
        };
        return new TestPlanner(study, options, new Seed(0), Workers.SERIAL, Progress.SILENT).plan(keepTheStart, 0.01);
    }

    @Test
    void aTestStartsSmallKeepsItsDwellAndUsesTheOutputsRoomWithoutBreakingIt() {
        PlannedTest test = plan(new UncertainLag(0.9, 1), options(60, 6, 10, 3, 1), 0, Knowledge.SOUND);

        double[] u = test.values()[0];
        double x = 0;
        double peak = 0;
        for (double value : u) {
            x = 0.9 * x + 0.1 * value;
            peak = Math.max(peak, Math.abs(x));
        }
        assertThat(test.closedLoop()).isFalse();
        assertThat(test.isSafe()).isTrue();
        assertThat(Math.abs(u[0])).isLessThanOrEqualTo(1.5);
        assertThat(IntStream.range(1, 60).filter(t -> u[t] != u[t - 1]))
                .isNotEmpty()
                .allMatch(t -> t % 6 == 0);
        // The response is proportional to the gain, whose 95% point is 1 + 1.645 × 0.15.
        assertThat(peak * (1 + 1.645 * 0.15)).isBetween(2.2, 3.0);
    }

    /** The first hold is at most 1.5, which takes the output to 0.7 in its quarter of the test. */
    @Test
    void aTestGoesWhereTheScenarioNeedsAndItsFirstQuarterDoesNot() {
        PlannedTest.Forecast forecast = plan(
                        new UncertainLag(0.9, 1),
                        options(24, 6, 10, 4, 1),
                        0,
                        Knowledge.SOUND,
                        Map.of("y", new Interval(0, 2)))
                .forecast()
                .orElseThrow();

        assertThat(Arrays.stream(forecast.expected().get(0).mean()).max().orElseThrow())
                .isGreaterThan(1.8);
        assertThat(forecast.covers()).accepts(1, 2).rejects(0.25);
        assertThat(forecast.shortfalls()).isEmpty();
    }

    /** The gain's 97% point is 1.28, so the median plant may go to 2.1 / 1.28 at most, and the 10% point is 0.81. */
    @Test
    void aTestThatTheLimitsKeepShortSaysSoAndIsRehearsedOnlyAsFarAsAWeakPlantGoes() {
        PlannedTest test = plan(
                new UncertainLag(0.9, 1),
                options(24, 6, 10, 2.1, 1),
                0,
                Knowledge.SOUND,
                Map.of("y", new Interval(0, 2)));
        PlannedTest.Forecast forecast = test.forecast().orElseThrow();

        double x = 0;
        double peak = 0;
        for (double value : test.values()[0]) {
            x = 0.9 * x + 0.1 * value;
            peak = Math.max(peak, x);
        }
        assertThat(forecast.shortfalls()).hasSize(1);
        Shortfall end = forecast.shortfalls().get(0);
        assertThat(end.needed()).isEqualTo(2);
        assertThat(end.narrows()).isTrue();
        assertThat(end.expected()).isCloseTo(peak, within(0.15)).isLessThan(1.7);
        assertThat(end.atLeast()).isCloseTo(0.81 * peak, within(0.15));
        assertThat(Arrays.stream(forecast.rehearsal()[0]).max().orElseThrow())
                .isBetween(end.atLeast() - 0.05, end.atLeast());
    }

    @Test
    void smallMovesAreMergedUnlessTheScoreNeedsThem() {
        double[][] levels = {{4, 5, 4, 5, -6, -6, -5, 2}};

        assertThat(FewerMoves.of(levels, any -> 0)[0])
                .containsExactly(new double[] {4.5, 4.5, 4.5, 4.5, -17 / 3.0, -17 / 3.0, -17 / 3.0, 2}, within(1e-12));
        assertThat(FewerMoves.of(levels, merged -> merged[0][6] - merged[0][5])[0])
                .containsExactly(new double[] {4.5, 4.5, 4.5, 4.5, -6, -6, -5, 2}, within(1e-12));
    }

    @Test
    void aSmallMoveStaysWhereAnotherInputMakesALargeOne() {
        double[][] levels = {{4, 5, -6}, {3, -3, -3}};

        assertThat(FewerMoves.of(levels, any -> 0)).isDeepEqualTo(levels);
    }

    /** The response to the last moves comes after the test has ended. */
    @Test
    void theLimitsHoldAfterTheTestToo() {
        double[] u = plan(new UncertainLag(0.5, 1, 8), options(24, 4, 30, 1, 1), 0, Knowledge.SOUND)
                .values()[0];

        double x = 0;
        for (double value : u) {
            x = 0.5 * x + 0.1 * value;
            assertThat(x).isBetween(-1.0, 1.0);
        }
    }

    /** The log's input has an integral of range 0.5, so an integrator of slope 1 would have moved the output by its swing. */
    @Test
    void aResponseThatIsLostInTheNoiseMayBeAnIntegrators() {
        PlannedTest test = plan(new UncertainLag(0.5, 1), options(24, 2, 8, 12, 1), 0, Knowledge.FAINT);
        assertThat(test.isSafe()).isTrue();
        double level = 0;
        for (double value : test.values()[0]) {
            level += value;
            assertThat(level).isBetween(-12.0, 12.0);
        }
    }

    @Test
    void theLongestPlateausGetASmallStepTowardsRest() {
        assertThat(SmallSteps.addedTo(new double[] {6, 6, 6, 0, 0, 0, -4, -4, -4, 6, -4, -4, 6, 6}))
                .containsExactly(new double[] {6, 5.7, 5.7, 0, 0, 0, -4, -3.7, -3.7, 6, -4, -3.7, 6, 6}, within(1e-12));
        assertThat(SmallSteps.addedTo(new double[] {1, -1, 1})).containsExactly(1, -1, 1);
    }

    /** A stem that jumps to the demand once that is a band away misses only the moves that are smaller. */
    @Test
    void smallStepsShowAStictionThatTheLargeMovesHide() {
        double[] large = {6, 6, 6, -4, -4, -4, 6, 6};
        ToDoubleFunction<double[]> missed = demands -> {
            double stem = 0;
            double most = 0;
            for (double demand : demands) {
                stem = Math.abs(demand - stem) > 0.5 ? demand : stem;
                most = Math.max(most, Math.abs(demand - stem));
            }
            return most;
        };

        assertThat(missed.applyAsDouble(large)).isZero();
        assertThat(missed.applyAsDouble(SmallSteps.addedTo(large))).isPositive();
    }

    @Test
    void thePromiseFollowsTheUncertaintyThatIsLeft() {
        var forecast = new PlannedTest.Forecast(
                List.of(), 1, List.of(), new double[0][], share -> 0.4 / Math.sqrt(1 + 15 * share), share -> true);

        assertThat(forecast.costAfter(0.2, Optional.of(7.0), 4)).isCloseTo(5, within(1e-12));
        assertThat(forecast.costAfter(0.2, Optional.empty(), 4)).isCloseTo(4 * 1.128, within(1e-12));
        assertThat(forecast.costAfter(2, Optional.of(3.9), 4)).isEqualTo(4);
    }

    /** The inputs share the output's room, so the one that the loop uses should get more of it. */
    @Test
    void theInputThatTheLoopDependsOnMovesMost() {
        for (int used = 0; used < 2; used++) {
            double[][] values = plan(new UncertainLag(0.5, 2), options(24, 4, 30, 1, 2), used, Knowledge.SOUND)
                    .values();

            assertThat(Vectors.squares(values[used])).isGreaterThan(Vectors.squares(values[1 - used]));
            assertThat(Vectors.squares(values[1 - used])).isPositive();
        }
    }

    @Test
    void anIntegratorIsTestedBySetPointMovesWithinTheInputsRange() {
        PlannedTest test = plan(new UncertainLag(1, 1), options(36, 6, 4, 10, 1), 0, Knowledge.SOUND);

        assertThat(test.closedLoop()).isTrue();
        assertThat(test.moved()).containsExactly(0);
        assertThat(Arrays.stream(test.forecast().orElseThrow().rehearsal()[1])
                        .map(Math::abs)
                        .max()
                        .orElseThrow())
                .isBetween(2.5, 4.0);
    }

    /** A lag of 33 steps, after a log of 40. */
    @Test
    void aPlantThatHasNotSettledWithinItsLogIsTestedInClosedLoop() {
        assertThat(plan(new UncertainLag(0.97, 1), options(24, 6, 4, 10, 1), 0, Knowledge.SOUND)
                        .closedLoop())
                .isTrue();
    }

    /** A lag of 10 steps settles within the log, and an integrator never does. */
    @Test
    void theStudyMayChooseTheLoopAgainstThePlantsResponse() {
        Function<PlantTestOptions.LoopMode, PlantTestOptions> asked =
                loop -> new PlantTestOptions(Optional.of(24.0), Map.of(), Map.of(), Optional.of(6.0), loop);

        assertThat(plan(new UncertainLag(0.9, 1), asked.apply(PlantTestOptions.LoopMode.CLOSED), 0, Knowledge.SOUND)
                        .closedLoop())
                .isTrue();
        assertThat(plan(new UncertainLag(1, 1), asked.apply(PlantTestOptions.LoopMode.OPEN), 0, Knowledge.SOUND)
                        .closedLoop())
                .isFalse();
    }

    @Test
    void aRangeThatExcludesTheStartAndTooLongADwellAreRefusedBeforeAnyFit() {
        Log log = new Log(new UncertainLag(0.5, 1).signals(), 1, List.of());
        PlantTestOptions ranges = options(24, 4, 8, 2, 1);
        PlantTestOptions slow = new PlantTestOptions(
                Optional.empty(), Map.of(), Map.of(), Optional.of(81.0), PlantTestOptions.LoopMode.AUTO);

        TestPlanner.check(ranges, log, new double[] {1, 7}, 10);
        assertThatThrownBy(() -> TestPlanner.check(ranges, log, new double[] {3, 7}, 10))
                .hasMessageContaining("it is 3, outside this range");
        assertThatThrownBy(() -> TestPlanner.check(ranges, log, new double[] {1, 9}, 10))
                .hasMessageContaining("it is 9, outside this range");
        TestPlanner.check(slow, log, new double[2], 41);
        assertThatThrownBy(() -> TestPlanner.check(slow, log, new double[2], 40))
                .hasMessageContaining("room for two moves");
    }

    @Test
    void anInputOfUnknownEffectKeepsToAQuarterOfItsRange() {
        PlannedTest test = plan(new UncertainLag(0.5, 1), options(24, 4, 8, 100, 1), 0, Knowledge.UNMOVED);

        assertThat(Arrays.stream(test.values()[0]).map(Math::abs).max().orElseThrow())
                .isEqualTo(2);
    }

    /** The controller's gain is 2, so a swing of the set point by 2 takes half of the input's range of 8. */
    @Test
    void aLogTakenUnderFeedbackGetsSetPointMovesThatSpareTheInput() {
        PlannedTest test = plan(new UncertainLag(0.5, 1), options(24, 4, 4, 100, 1), 0, Knowledge.FEEDBACK_ONLY);

        assertThat(test.closedLoop()).isTrue();
        assertThat(test.forecast()).isEmpty();
        assertThat(test.values()[0]).startsWith(0.5).contains(-1);
    }

    @Test
    void limitsThatNoiseAloneBreaksLeaveNoSafeTest() {
        assertThat(plan(new UncertainLag(0.5, 1), options(24, 4, 8, 0.05, 1), 0, Knowledge.SOUND)
                        .isSafe())
                .isFalse();
    }

    @Test
    void timesPastTheirLimitsAreRefused() {
        assertThatThrownBy(() -> TimeGrid.of(options(20_001, 1, 1, 1, 1), 10, 1))
                .hasMessageContaining("a test has 12 to 20000");
        assertThatThrownBy(() -> TimeGrid.of(options(100, 51, 1, 1, 1), 10, 1))
                .hasMessageContaining("room for two moves");
        for (int steps : new int[] {12, 333, 1001, 20_000}) {
            TimeGrid grid = TimeGrid.of(options(steps, 5.5, 1, 1, 1), 10, 1);
            assertThat(grid.hold()).isGreaterThanOrEqualTo(6);
            assertThat(grid.hold() % grid.block()).isZero();
        }
    }
}
