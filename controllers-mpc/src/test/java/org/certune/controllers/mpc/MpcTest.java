package org.certune.controllers.mpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.certune.controllers.mpc.qp.InteriorPoint;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.NoOptions;
import org.certune.core.loop.BatchController;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Readings;
import org.certune.core.loop.Status;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.Signals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MpcTest {
    private static final HandMade LAG = HandMade.firstOrder(z -> 0.8 * z[0] + 0.2 * z[1]);

    private static double upThenDown(int step) {
        return step < 10 ? 10 : 0;
    }

    private static Plant plant(HandMade model, double low, double high) {
        Signals signals = model.signals();
        Set<Integer> tracked = signals.outputs().contains("b") ? Set.of(0, 1) : Set.of(0);
        return new Plant(model, Collections.nCopies(signals.inputs().size(), new Interval(low, high)), tracked);
    }

    private static ClosedLoop loop(Settings settings, HandMade model, double... rest) {
        return new ClosedLoop(settings.law(), plant(model, -5, 5), model, rest);
    }

    private static ClosedLoop example(Settings settings) {
        return loop(settings, HandMade.doubleIntegrator(1), -7.5, -4.5, 0).run(20, MpcTest::upThenDown);
    }

    @ParameterizedTest
    @CsvSource({"6, 1", "3, 2.5", "1, 0"})
    void appliesTheFirstMoveOfThePlanThatADirectSearchFinds(int moves, double terminalFactor) {
        Settings settings = new Settings();
        settings.horizon = 6;
        settings.controlHorizon = Optional.of(moves);
        settings.terminalFactor = terminalFactor;
        settings.outputWeights = Map.of("a", 1.0, "b", 2.0);
        settings.inputWeights = Map.of("u", 0.1, "v", 0.05);
        settings.moveWeights = Map.of("u", 0.5, "v", 0.2);
        settings.preview = true;
        HandMade model = HandMade.lagged();
        IntToDoubleFunction setpoint = step -> step < 5 ? 1.5 : 0.5;
        ClosedLoop loop = new ClosedLoop(settings.law(), plant(model, -1, 1), model, 0.3, -0.2, 0.1, 0.4, 0.5);
        for (int step = 0; step < 7; step++) {
            loop.past.get(step + 1)[4] += step > 0 ? 0.1 : 0;
            List<double[]> before = loop.past.stream().map(double[]::clone).toList();
            int now = step;
            ToDoubleFunction<double[]> cost = plan -> {
                List<double[]> past =
                        new ArrayList<>(before.stream().map(double[]::clone).toList());
                double sum = 0;
                for (int stage = 0; stage < 6; stage++) {
                    double[] last = past.get(now + stage);
                    double[] row = past.get(now + stage + 1);
                    System.arraycopy(plan, 2 * Math.min(stage, moves - 1), row, 2, 2);
                    model.advance(past);
                    double[] next = past.get(now + stage + 2);
                    double target = setpoint.applyAsDouble(now + stage + 1);
                    sum += (stage == 5 ? terminalFactor : 1) * (square(next[0] - target) + 2 * square(next[1] - target))
                            + 0.1 * square(row[2])
                            + 0.05 * square(row[3])
                            + 0.5 * square(row[2] - last[2])
                            + 0.2 * square(row[3] - last[3]);
                }
                return sum;
            };
            double[] best = coordinateSearch(cost, 2 * moves);
            loop.run(1, setpoint);
            assertThat(Arrays.copyOfRange(loop.past.get(step + 1), 2, 4))
                    .containsExactly(Arrays.copyOf(best, 2), within(1e-4));
        }
        assertThat(loop.statuses).containsOnly(Status.OK);
    }

    /** Fits a parabola along one coordinate after another, within [−1, 1]. */
    private static double[] coordinateSearch(ToDoubleFunction<double[]> cost, int size) {
        double[] plan = new double[size];
        double nudge = 1e-4;
        for (double moved = 1; moved > 1e-6; ) {
            moved = 0;
            for (int i = 0; i < size; i++) {
                double start = plan[i];
                double here = cost.applyAsDouble(plan);
                plan[i] = start + nudge;
                double above = cost.applyAsDouble(plan);
                plan[i] = start - nudge;
                double below = cost.applyAsDouble(plan);
                plan[i] = new Interval(-1, 1).clamp(start - nudge * (above - below) / (2 * (above - 2 * here + below)));
                moved = Math.max(moved, Math.abs(plan[i] - start));
            }
        }
        return plan;
    }

    private static double square(double value) {
        return value * value;
    }

    @Test
    void stopsAtTheBackedOffLimit() {
        ClosedLoop loop = example(Settings.example(0.8, 1));
        assertThat(Arrays.stream(loop.values(0)).max().orElseThrow()).isCloseTo(9.2, within(1e-3));
        assertThat(loop.last(0)).isCloseTo(0, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 1e5})
    void theUnitOfAnOutputMakesNoDifference(double unit) {
        for (double backoff : new double[] {3, 15}) {
            ClosedLoop plain = example(Settings.example(backoff, 1));
            HandMade model = HandMade.doubleIntegrator(unit);
            ClosedLoop scaled = loop(Settings.example(backoff, unit), model, -7.5 * unit, -4.5, 0)
                    .run(20, step -> unit * upThenDown(step));
            assertThat(scaled.values(2)).containsExactly(plain.values(2), within(1e-3));
            assertThat(scaled.statuses).isEqualTo(plain.statuses);
        }
    }

    @Test
    void aBackoffWiderThanTheRangeSteersToItsMiddle() {
        ClosedLoop loop = example(Settings.example(15, 1));
        assertThat(loop.statuses).containsOnly(Status.SOFTENED);
        assertThat(Arrays.stream(loop.values(2))).allMatch(new Interval(-5, 5)::contains);
        assertThat(loop.values(0)[9]).isCloseTo(0, within(1e-3));
    }

    @Test
    void startedOutsideItsLimitItSoftensAndComesBack() {
        Settings settings = new Settings();
        settings.outputLimits = Map.of("y", new Interval(Double.NEGATIVE_INFINITY, 2));
        ClosedLoop loop = loop(settings, LAG, 9, 0).run(20, step -> 1);
        assertThat(loop.values(1)[0]).isCloseTo(-5, within(1e-9)).isGreaterThanOrEqualTo(-5);
        assertThat(loop.statuses).startsWith(Status.SOFTENED).endsWith(Status.OK);
        assertThat(loop.last(0)).isCloseTo(1, within(1e-4));
    }

    @Test
    void aOneSidedLimitHoldsAgainstAFarSetPoint() {
        Settings settings = new Settings();
        settings.outputLimits = Map.of("y", new Interval(Double.NEGATIVE_INFINITY, 2));
        ClosedLoop loop = loop(settings, LAG, 0, 0).run(20, step -> 1000);
        assertThat(loop.last(0)).isCloseTo(2, within(1e-6));
    }

    @Test
    void limitsAloneKeepAnOutputInItsZone() {
        Settings settings = new Settings();
        settings.outputWeights = Map.of();
        settings.inputWeights = Map.of("u", 1e4);
        settings.outputLimits = Map.of("y", new Interval(2, 3));
        assertThat(loop(settings, LAG, 2.5, 2.5).run(20, step -> 0).last(0)).isCloseTo(2, within(1e-6));
    }

    @Test
    void doesNotWindUp() {
        Settings settings = new Settings();
        settings.offsetFree = true;
        ClosedLoop loop =
                new ClosedLoop(settings.law(), plant(LAG, 0, 1), LAG, 0, 0).run(120, step -> step < 100 ? 2 : 0.5);
        assertThat(Arrays.copyOfRange(loop.values(1), 99, 101)).containsExactly(new double[] {1, 0}, within(1e-9));
        assertThat(loop.last(0)).isCloseTo(0.5, within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.8, 1.2})
    void removesTheOffsetOfAWrongGainOnlyWhenAsked(double gain) {
        HandMade truth = HandMade.firstOrder(z -> 0.8 * z[0] + 0.2 * gain * z[1]);
        Settings settings = new Settings();
        settings.inputWeights = Map.of("u", 0.005);
        assertThat(new ClosedLoop(settings.law(), plant(LAG, -5, 5), truth, 0, 0)
                        .run(100, step -> 3)
                        .last(0))
                .isNotCloseTo(3, within(0.01));
        settings.offsetFree = true;
        assertThat(new ClosedLoop(settings.law(), plant(LAG, -5, 5), truth, 0, 0)
                        .run(100, step -> 3)
                        .last(0))
                .isCloseTo(3, within(1e-4));
    }

    @Test
    void removesTheOffsetOfAnUnknownLoadOnLaggedStates() {
        HandMade model = HandMade.lagged();
        List<ToDoubleFunction<double[]>> loaded = model.formulas().stream()
                .<ToDoubleFunction<double[]>>map(formula -> z -> formula.applyAsDouble(z) + 0.05)
                .toList();
        HandMade truth = new HandMade(model.signals(), 1, model.regressors(), loaded, 1);
        Settings settings = new Settings();
        settings.horizon = 8;
        settings.outputWeights = Map.of("a", 1.0, "b", 1.0);
        settings.moveWeights = Map.of("u", 0.5, "v", 0.5);
        settings.offsetFree = true;
        ClosedLoop loop =
                new ClosedLoop(settings.law(), plant(model, -5, 5), truth, 0, 0, 0, 0, 0.2).run(100, step -> 1);
        assertThat(new double[] {loop.last(0), loop.last(1)}).containsExactly(new double[] {1, 1}, within(1e-4));
    }

    /** Any lags, horizons and limits, on a plant that is far from linear. */
    @Property(tries = 100, seed = "1")
    void alwaysAnswersWithinItsLimits(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        List<Regressor> regressors = IntStream.range(0, 7)
                .mapToObj(i -> {
                    int first = random.nextInt(3);
                    return new Regressor(random.nextInt(5), first, first + random.nextInt(3));
                })
                .toList();
        HandMade model = new HandMade(
                HandMade.lagged().signals(), 1, regressors, HandMade.lagged().formulas(), 1);
        Settings settings = new Settings();
        settings.horizon = random.nextInt(1, 9);
        settings.controlHorizon = Optional.of(random.nextInt(1, 9));
        settings.terminalFactor = random.nextInt(2);
        settings.outputWeights = Map.of("a", Math.pow(10, random.nextInt(-6, 6)));
        settings.moveWeights = random.nextBoolean() ? Map.of() : Map.of("u", 0.1, "v", 1e3);
        settings.rateLimits = random.nextBoolean() ? Map.of() : Map.of("u", 0.5);
        settings.outputLimits = Map.of("a", new Interval(-1, 1), "b", new Interval(0.5, Double.POSITIVE_INFINITY));
        settings.backoff = Map.of("a", random.nextDouble(2));
        settings.offsetFree = random.nextBoolean();
        settings.preview = random.nextBoolean();
        ClosedLoop loop =
                loop(settings, model, random.doubles(5, -3, 3).toArray()).run(10, step -> step % 7 - 3);
        assertThat(loop.statuses).doesNotContain(Status.FAILED, Status.RESCUED);
        assertThat(DoubleStream.concat(Arrays.stream(loop.values(2)), Arrays.stream(loop.values(3))))
                .allMatch(new Interval(-5, 5)::contains);
    }

    @Test
    void plansWithinItsRateAndOwnLimits() {
        Settings settings = new Settings();
        settings.horizon = 15;
        settings.rateLimits = Map.of("u", 0.25);
        settings.inputLimits = Map.of("u", new Interval(-9, 2.75));
        ClosedLoop loop = loop(settings, LAG, 0, 0).run(30, step -> 2);
        double[] inputs = loop.values(1);
        assertThat(Arrays.copyOf(inputs, 6)).containsExactly(new double[] {0.5, 1, 1.5, 2, 2.5, 2.75}, within(1e-9));
        assertThat(IntStream.range(1, 30)).allMatch(step -> Math.abs(inputs[step] - inputs[step - 1]) < 0.5 + 1e-12);
        assertThat(loop.last(0)).isCloseTo(2, within(1e-4));
    }

    @Test
    void holdsAnInputWhoseLimitsHaveNoWidth() {
        Settings settings = new Settings();
        settings.outputWeights = Map.of("a", 1.0);
        settings.moveWeights = Map.of("u", 0.5);
        settings.inputLimits = Map.of("v", new Interval(0.25, 0.25));
        ClosedLoop loop = loop(settings, HandMade.lagged(), 0, 0, 0, 1, 0).run(60, step -> 1);
        assertThat(loop.values(3)).containsOnly(0.25);
        assertThat(loop.last(0)).isCloseTo(1, within(1e-3));
    }

    @Test
    void anInputOfNoEffectAndNoWeightStaysWhereItIs() {
        assertThat(loop(new Settings(), HandMade.firstOrder(z -> 0.5 * z[0]), 1, 2)
                        .run(3, step -> 4)
                        .values(1))
                .containsOnly(2);
    }

    @Test
    void jOptimizerGivesTheSameLoopAsSolverAndAsRescue() {
        Settings settings = Settings.example(0.8, 1);
        double[] expected = example(settings).values(2);
        settings.solver = new InteriorPoint().create(new NoOptions());
        assertThat(example(settings).values(2)).containsExactly(expected, within(1e-3));
        settings.solver = program -> solution -> false;
        ClosedLoop rescued = example(settings);
        assertThat(rescued.values(2)).containsExactly(expected, within(1e-3));
        assertThat(rescued.statuses).containsOnly(Status.RESCUED);
    }

    @Test
    void aPredictionThatOverflowsFailsTheStepAndHoldsTheInput() {
        HandMade model = HandMade.firstOrder(z -> z[0] > 6 ? Double.NaN : 0.8 * z[0] + 0.2 * z[1]);
        ClosedLoop loop = new ClosedLoop(new Settings().law(), plant(model, -5, 5), LAG, 8, 1).run(12, step -> 2);
        assertThat(loop.statuses).startsWith(Status.FAILED, Status.FAILED, Status.OK);
        assertThat(loop.values(1)).startsWith(1, 1);
        assertThat(loop.last(0)).isCloseTo(2, within(1e-4));
    }

    @Test
    void aLaneIsTheSameAloneAsInABatch() {
        Settings settings = Settings.example(0.8, 1);
        settings.offsetFree = true;
        HandMade model = HandMade.doubleIntegrator(1);
        double[] starts = {14, -7.5, -7.5, -7.5, 3, -30, 9};
        List<ClosedLoop> alone = Arrays.stream(starts)
                .mapToObj(start -> loop(settings, model, start, 1, 0).run(12, step -> 10))
                .toList();
        BatchController batch = settings.law().start(plant(model, -5, 5), starts.length);
        Readings readings = Readings.allocate(model.signals(), 0, starts.length);
        Arrays.fill(readings.setpoints()[0][0], 10);
        double[][] inputs = new double[1][starts.length];
        for (int step = 0; step < 12; step++) {
            int time = step;
            IntFunction<double[]> lanes = signal -> alone.stream()
                    .mapToDouble(loop -> loop.values(signal)[time])
                    .toArray();
            Arrays.setAll(readings.outputs(), lanes);
            batch.step(readings, inputs, new Status[starts.length]);
            assertThat(inputs[0]).containsExactly(lanes.apply(2));
        }
    }

    @Test
    void predictsOnlyTheOutputsThatMatter() {
        Settings settings = Settings.example(0, 1);
        Plant plant = plant(HandMade.doubleIntegrator(1), -5, 5);
        assertThat(new Formulation(((MpcLaw) settings.law()).options(), plant).needed)
                .isEqualTo(new int[][] {{0, 1}, {0, 1}, {0, 1}, {0}});
        settings.outputLimits = Map.of();
        settings.backoff = Map.of();
        settings.terminalFactor = 0;
        assertThat(new Formulation(((MpcLaw) settings.law()).options(), plant).needed)
                .isEqualTo(new int[][] {{0, 1}, {0, 1}, {0}, {}});
    }

    @Test
    void describesTheLimitsThatItKeepsTo() {
        assertThat(Settings.example(0.5, 1).law().describe(plant(HandMade.doubleIntegrator(1), -5, 5)))
                .anyMatch(line -> line.contains("x1") && line.matches(".*lower.* -9.5;.*upper.* 9.5."));
    }

    @Test
    void faultsNameTheirKey() {
        assertRefused(settings -> settings.horizon = 0, "horizon");
        assertRefused(settings -> settings.outputWeights = Map.of(), "outputWeights");
        assertRefused(settings -> settings.outputWeights = Map.of("x2", 1.0), "outputWeights.x2");
        assertRefused(settings -> settings.moveWeights = Map.of("x1", 1.0), "moveWeights.x1");
        assertRefused(settings -> settings.inputWeights = Map.of("u", -1.0), "inputWeights.u");
        assertRefused(settings -> settings.backoff = Map.of("x2", 1.0), "backoff.x2");
        assertRefused(settings -> settings.inputLimits = Map.of("u", new Interval(6, 7)), "inputLimits.u");
    }

    private static void assertRefused(Consumer<Settings> change, String key) {
        Settings settings = Settings.example(0, 1);
        settings.outputLimits = Map.of();
        settings.backoff = Map.of();
        change.accept(settings);
        assertThatThrownBy(() -> example(settings))
                .isInstanceOfSatisfying(
                        InputException.class, fault -> assertThat(fault.key()).isEqualTo(key));
    }
}
