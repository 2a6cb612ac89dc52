package org.certune.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.plant.CrossValidated;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.PriorPlant;
import org.certune.emulator.Plants.FirstOrder;
import org.certune.emulator.Plants.Response;
import org.certune.emulator.gp.Trend;
import org.certune.emulator.model.LinearPrior;
import org.certune.emulator.model.Noise;
import org.certune.numerics.Columns;
import org.certune.systems.local.LocalAnalysis;
import org.certune.validation.Backtest;
import org.certune.validation.CoveredEmulator;
import org.certune.validation.Forecaster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is learnt from logs of plants whose truth is known. */
class LearningTest {
    @Test
    void findsDeadTimeAndACurvedValveBehindANoisySensor() {
        var plant = new FirstOrder(0.9, u -> 0.1 * (u + 0.4 * u * u), 9, 0.002, 0.03);
        double[][] run = plant.stepTest(500, 1);
        Emulator emulator = Plants.fit(run);

        double[] up = Response.mean(emulator, 0.8, 60);
        double[] down = Response.mean(emulator, -0.8, 60);

        assertThat(up[8]).isCloseTo(0, within(0.03));
        assertThat(up[19]).isCloseTo(1.056 * (1 - Math.pow(0.9, 10)), within(0.04));
        assertThat(up[60]).isCloseTo(1.056, within(0.04));
        assertThat(down[60]).isCloseTo(-0.544, within(0.04));
        assertThat(Plants.objections(emulator, run)).isEmpty();
        assertThat(Backtest.ofRecord(emulator, Plants.log(plant.stepTest(500, 2)), CrossValidated.Result.UNLIMITED)
                        .get(0)
                        .freeRun()
                        .coverage())
                .isBetween(0.8, 0.99);
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0", "0, 0.05", "0.03, 0.06"})
    void tellsSensorNoiseFromProcessNoise(double processSd, double sensorSd) {
        Noise noise = Plants.best(
                        Plants.fit(new FirstOrder(0.9, u -> 0.1 * u, 0, processSd, sensorSd).stepTest(600, 3)))
                .noise();

        assertThat(noise.sensorSd()).isCloseTo(sensorSd, within(0.02));
        assertThat(noise.processSd()).isCloseTo(processSd, within(0.012));
    }

    @Test
    void slowDriftSpreadsTheRolloutsAsItSpreadsThePlant() {
        var random = new SplittableRandom(4);
        double[] load = {0};
        DoubleUnaryOperator valve = u -> {
            load[0] = 0.95 * load[0] + 0.2 * Math.sqrt(1 - 0.95 * 0.95) * random.nextGaussian();
            return 0.5 * (u + load[0]);
        };
        Emulator emulator = Plants.fit(new FirstOrder(0.5, valve, 0, 0, 0.03).stepTest(800, 4));

        double[][] readings = Response.of(
                        emulator, 0, 0, 0, 30, true, IntStream.range(0, 400).toArray())
                .readings();

        assertThat(Columns.spread(readings[30], 0)).isBetween(0.15, 0.3);
        double[] change = IntStream.range(0, 400)
                .mapToDouble(lane -> readings[30][lane] - readings[29][lane])
                .toArray();
        assertThat(Columns.spread(change, 0)).isBetween(0.04, 0.08);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.06})
    void learnsAnIntegratingOrUnstablePlantFromALoopWithSetPointChanges(double pole) {
        var plant = new FirstOrder(pole, u -> 0.1 * u, 0, 0.01, 0.02);
        double[][] run = plant.run(400, 5, (row, y) -> 2.5 * (Plants.level(5, row) - y));
        Emulator emulator = Plants.fit(run);

        double expected =
                IntStream.range(0, 8).mapToDouble(k -> 0.1 * Math.pow(pole, k)).sum();
        assertThat(Response.mean(emulator, 1, 8)[8]).isCloseTo(expected, within(0.08 * expected));
        assertThat(Plants.objections(emulator, run)).isEmpty();
    }

    /** On the second log, a spare pole at −1 fits the noise. */
    @ParameterizedTest
    @ValueSource(ints = {7, 3})
    void noDrawOfAModelWithASlowTailRunsAway(int seed) {
        var random = new SplittableRandom(seed);
        double[][] run = new double[2][900];
        double valve = 0;
        double fast = 0;
        double slow = 0;
        for (int row = 0; row < 900; row++) {
            run[0][row] = 0.4 * fast + 0.6 * slow + 0.007 * random.nextGaussian();
            run[1][row] = row < 30 ? 0 : Plants.level(seed, row / 2.0);
            valve += (run[1][Math.max(0, row - 3)] - valve) / 2.5;
            fast += (valve - fast) / 10;
            slow += (valve - slow) / 260;
        }

        int[] plants = IntStream.range(0, 200).toArray();
        double[] settled =
                Response.of(Plants.fit(run), 0, 0, 0.5, 2000, false, plants).readings()[2000];

        // The log allows a tail that ramps on and grows e-fold in 900 steps: 0.3 / 260 × 900 × (e^2.2 − 1) is under 10.
        assertThat(Arrays.stream(settled).map(Math::abs).max().orElseThrow()).isLessThan(10);
    }

    @Test
    void aSlowPlantBehindACoarseSensorKeepsItsGainAndItsSteps() {
        double[][] run = new FirstOrder(0.99, u -> 0.01 * u, 0, 0, 0).run(900, 6, (row, y) -> Plants.level(6, row / 6));
        Arrays.setAll(run[0], row -> Math.rint(run[0][row] * 20) / 20);
        Emulator emulator = Plants.fit(run);

        assertThat(Response.mean(emulator, 0.5, 200)[200]).isCloseTo(0.5 * (1 - Math.pow(0.99, 200)), within(0.04));
        double[][] readings = Response.of(emulator, 0, 0, 0.5, 50, true, 1).readings();
        assertThat(Math.IEEEremainder(readings[50][0] - readings[0][0], 0.05)).isCloseTo(0, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOutputThatSaturatesIsLearntBelowItsLimitAndStopsThere(boolean hides) {
        double[][] run = FirstOrder.usual().stepTest(500, 7);
        var random = new SplittableRandom(7);
        double level = 0;
        for (int row = 0; row < 500 && !hides; row++) {
            run[0][row] = level < 0.4 ? level + 0.03 * random.nextGaussian() : level;
            level = Math.min(0.4, 0.9 * level + 0.1 * run[1][row]);
        }
        Arrays.setAll(run[0], row -> Math.min(0.4, run[0][row]));
        Emulator emulator = Plants.fit(run);

        assertThat(Response.mean(emulator, 0.25, 50)[50]).isCloseTo(0.25, within(0.04));
        assertThat(((GpSnapshot) emulator.snapshot().data())
                        .range()
                        .sensors()
                        .get(0)
                        .hides())
                .isEqualTo(hides);
        Response pushed = Response.of(CoveredEmulator.of(emulator, Plants.log(run)), 0, 0, 0.9, 50, false, 1);
        assertThat(pushed.readings()[50][0]).isEqualTo(0.4);
        assertThat(pushed.paths().leftData(0)).hasValue(0);
    }

    @Test
    void aLagOfAThirdOfTheLogIsNoIntegratorAndASpikeInTheHistoryLeavesNoTrace() {
        double[][] run =
                new FirstOrder(0.99, u -> 0.03 * u, 0, 0, 0.02).run(300, 12, (row, y) -> row / 100 % 2 < 1 ? 1 : 0);
        Emulator emulator = Plants.fit(run, Plants.oneLag(Trend.LINEAR, Map.of(), Optional.empty()));
        double[][] spiky = Columns.copy(run);
        spiky[0][27] += 5;

        var pair = LocalAnalysis.of(
                        emulator,
                        Plants.log(run),
                        new double[] {1.5, 0.5},
                        Set.of(),
                        LocalAnalysis.FEW_PLANTS,
                        new Seed(0),
                        Workers.SERIAL)
                .behavior()
                .pairs()
                .get(0);

        assertThat(pair.timeConstant().orElseThrow().median()).isCloseTo(100, within(8.0));
        assertThat(Forecaster.forecast(emulator, Columns.slice(spiky, 0, 40), 30, new Seed(0))
                        .get(0)
                        .mean()[39])
                .isCloseTo(3 * (1 - Math.pow(0.99, 39)), within(0.02));
    }

    @Test
    void missingValuesCostLittle() {
        double[][] run = FirstOrder.usual().stepTest(400, 8);
        new SplittableRandom(8).ints(60, 0, 800).forEach(cell -> run[cell % 2][cell / 2] = Double.NaN);
        Arrays.fill(run[0], 200, 230, Double.NaN);
        Emulator emulator = Plants.fit(run);

        assertThat(Response.mean(emulator, 0.5, 50)[50]).isCloseTo(0.5, within(0.04));
        assertThat(Plants.best(emulator).noise().sensorSd()).isCloseTo(0.03, within(0.005));
        assertThat(Plants.objections(emulator, run)).isEmpty();
    }

    @Test
    void unitsAndOffsetsChangeNothing() {
        double[][] run = FirstOrder.usual().stepTest(250, 9);
        double[][] rescaled = {
            Arrays.stream(run[0]).map(y -> 3e5 + 1e3 * y).toArray(),
            Arrays.stream(run[1]).map(u -> 0.02 + 1e-4 * u).toArray()
        };

        double plain = Response.of(Plants.fit(run), 0, 0, 0.5, 30, true, 1).readings()[30][0];
        double other = Response.of(Plants.fit(rescaled), 3e5, 0.02, 0.02005, 30, true, 1)
                .readings()[30][0];

        assertThat((other - 3e5) / 1e3).isCloseTo(plain, within(1e-5));
    }

    @Test
    void aLongLogThatIsMostlySteadyKeepsItsOneTest() {
        double[][] run = FirstOrder.usual()
                .run(30_000, 10, (row, y) -> row > 21_000 && row < 21_400 ? Plants.level(10, row) : 0);

        Emulator emulator = Plants.fit(run, Plants.oneLag(Trend.LINEAR, Map.of(), Optional.empty()));

        assertThat(Response.mean(emulator, 0.5, 50)[50]).isCloseTo(0.5, within(0.03));
        assertThat(Plants.objections(emulator, run)).isEmpty();
    }

    @Test
    void aRightPriorSharpensAShortLogAndAWrongOneIsCorrected() {
        var plant = new FirstOrder(0.9, u -> 0.1 * u, 0, 0, 0.1);
        ToDoubleFunction<Optional<PriorPlant>> spread = prior -> IntStream.range(11, 16)
                .mapToObj(seed -> Plants.fit(plant.stepTest(50, seed), Plants.oneLag(Trend.LINEAR, Map.of(), prior)))
                .map(emulator -> Response.of(
                        emulator, 0, 0, 0.8, 40, false, IntStream.range(0, 100).toArray()))
                .mapToDouble(response -> Columns.spread(response.readings()[40], 0))
                .sorted()
                .toArray()[2];
        Emulator misled = Plants.fit(plant.stepTest(400, 11), Plants.oneLag(Trend.LINEAR, Map.of(), linear(0.5, -0.3)));

        assertThat(spread.applyAsDouble(linear(0.9, 0.1))).isLessThan(0.5 * spread.applyAsDouble(Optional.empty()));
        assertThat(Response.mean(misled, 0.5, 50)[50]).isCloseTo(0.5, within(0.05));
    }

    @Test
    void aPriorOfTheWrongShapeIsRefusedByKey() {
        var options = new LinearPrior.Options(List.of(List.of(1.0, 2.0)), List.of(List.of(1.0)), List.of(), List.of());
        var prior = Optional.of(new LinearPrior().create(options));

        assertThatThrownBy(() ->
                        Plants.fit(FirstOrder.usual().stepTest(20, 1), Plants.oneLag(Trend.LINEAR, Map.of(), prior)))
                .isInstanceOfSatisfying(
                        InputException.class, fault -> assertThat(fault.key()).isEqualTo("prior.a"));
    }

    private static Optional<PriorPlant> linear(double a, double b) {
        return Optional.of(new LinearPrior()
                .create(new LinearPrior.Options(List.of(List.of(a)), List.of(List.of(b)), List.of(), List.of())));
    }
}
