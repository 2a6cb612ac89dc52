package org.certune.emulator.block;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.certune.core.Workers;
import org.certune.core.plant.Signals;
import org.certune.emulator.trait.InputTraits;
import org.certune.emulator.trait.OutputTraits;
import org.certune.emulator.trait.Resonance;
import org.certune.emulator.trait.StaticCurve;
import org.certune.emulator.trait.Transport;
import org.certune.emulator.trait.Valve;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Sensor;
import org.certune.systems.series.Series;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each true plant is written here from its equations: 0.8 behind lags of 3 and 12 and a dead time of 3. */
class TraitLearnerTest {
    private static final Signals SIGNALS = new Signals(List.of("y"), List.of("u"), List.of());
    private static final double[] LEVELS = {0, 12, -9, -7.2, 15, 3, 6.4, -16, 9, -3, 18, -12};
    private static final int HOLD = 40;
    private static final double NOISE = 0.1;

    /** The valve takes the stem and the demand, the sensor the row and the output, and the operator the row and reading. */
    private static TraitLearner.Result learn(
            DoubleBinaryOperator valve, DoubleBinaryOperator sensor, DoubleBinaryOperator operator) {
        var random = new SplittableRandom(1);
        double[][] run = new double[2][HOLD * LEVELS.length];
        double[] stems = new double[run[0].length + 4];
        double fast = 0;
        double slow = 0;
        for (int row = 0; row < run[0].length; row++) {
            run[0][row] = sensor.applyAsDouble(row, slow) + NOISE * random.nextGaussian();
            run[1][row] = operator.applyAsDouble(row, run[0][row]);
            stems[row + 4] = valve.applyAsDouble(stems[row + 3], run[1][row]);
            fast += (0.8 * stems[row + 1] - fast) / 3;
            slow += (fast - slow) / 12;
        }
        return new TraitLearner(SIGNALS, true, Workers.SERIAL)
                .learn(Series.of(List.<double[][]>of(run), 2))
                .get(0);
    }

    private static double level(double row) {
        return LEVELS[(int) row / HOLD];
    }

    private static InputTraits ofValve(DoubleBinaryOperator valve) {
        return learn(valve, (row, y) -> y, (row, y) -> level(row))
                .traits()
                .inputs()
                .get(0);
    }

    private static TraitLearner.Result ofSensor(DoubleBinaryOperator sensor) {
        return learn((stem, demand) -> demand, sensor, (row, y) -> level(row));
    }

    @Test
    void aPlainPlantShowsNoneButMayStickWithinItsSmallestStep() {
        TraitLearner.Result found = ofSensor((row, y) -> y);
        assertThat(found.traits().shown()).isFalse();
        assertThat(found.inner().summary(0).sensor().profile()).isNull();
        assertThat(found.traits().inputs().get(0).valves().stream()
                        .mapToDouble(Valve::band)
                        .max()
                        .orElseThrow())
                .isBetween(1.0, 1.8);
    }

    @Test
    void stictionLiesBetweenTheStepThatStuckAndTheSmallestThatDidNot() {
        InputTraits found = ofValve((stem, demand) -> Math.abs(demand - stem) > 2.5 ? demand : stem);
        var bands = found.valves().stream().mapToDouble(Valve::band).summaryStatistics();
        assertThat(bands.getMin()).isBetween(1.5, 2.2);
        assertThat(bands.getMax()).isBetween(3.0, 3.7);
    }

    /** The stem takes few places in such tests, so a curve could make up for almost any band. */
    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void aDeadBandIsSizedFromBumps(int second) {
        InputTraits found = learn(
                        (stem, demand) -> Math.max(demand - 1, Math.min(demand + 1, stem)),
                        (row, y) -> y,
                        (row, y) -> new double[] {0, 5, 0, 5 * second}[(int) (row + 90) / 130 % 4])
                .traits()
                .inputs()
                .get(0);
        var shortfalls = found.valves().stream()
                .mapToDouble(valve -> valve.band() - valve.slip())
                .summaryStatistics();
        assertThat(new double[] {shortfalls.getMin(), shortfalls.getMax()})
                .containsExactly(new double[] {1, 1}, within(0.35));
    }

    @Test
    void betweenTwoLevelsADeadBandMayPassForALowerGain() {
        InputTraits found = learn((stem, demand) -> demand, (row, y) -> y, (row, y) -> (int) (row + 90) / 130 % 2 * 5)
                .traits()
                .inputs()
                .get(0);
        int[] hidden = IntStream.range(0, found.valves().size())
                .filter(i ->
                        found.valves().get(i).band() > found.valves().get(i).slip())
                .toArray();
        assertThat(hidden.length / (double) found.valves().size()).isBetween(0.05, 0.5);
        for (int i : hidden) {
            assertThat(found.gains()[i])
                    .isCloseTo(5 / (5 - found.valves().get(i).reversal()), withinPercentage(4));
        }
    }

    @Test
    void anUnseenDeadBandDoesNotShrinkWithTheTest() {
        InputTraits found = learn(
                        (stem, demand) -> demand - 50, (row, y) -> y, (row, y) -> 50 + (int) (row + 90) / 130 % 2 * 5)
                .traits()
                .inputs()
                .get(0);
        assertThat(found.valves())
                .filteredOn(valve -> valve.slip() == 0 && valve.reversal() > 1.5)
                .hasSizeGreaterThan(found.valves().size() / 100);
    }

    @Test
    void stictionAndItsSlipAreFoundUnderFeedback() {
        double[] integral = {0};
        Valve valve = learn(
                        (stem, demand) ->
                                Math.abs(demand - stem) > 2 ? demand - Math.copySign(0.4, demand - stem) : stem,
                        (row, y) -> y,
                        (row, y) -> {
                            double error = level(row / 3) / 4 - y;
                            integral[0] += error / 10;
                            return 1.2 * (error + integral[0]);
                        })
                .traits()
                .inputs()
                .get(0)
                .valve();
        assertThat(valve.band()).isCloseTo(2, withinPercentage(10));
        assertThat(valve.slip()).isCloseTo(1.6, withinPercentage(15));
    }

    @Test
    void aRateLimitIsNotTakenForDeadTime() {
        Valve valve = ofValve((stem, demand) -> stem + Math.max(-1.2, Math.min(1.2, demand - stem)))
                .valve();
        assertThat(valve.rate()).isCloseTo(1.2, withinPercentage(5));
        assertThat(valve.band()).isZero();
    }

    @Test
    void lagsAreNotTakenForARateLimit() {
        for (int small : new int[] {10, 5}) {
            double[] lags = new double[4];
            DoubleBinaryOperator chain = (stem, demand) -> {
                Arrays.setAll(lags, i -> lags[i] + ((i == 0 ? demand : lags[i - 1]) - lags[i]) / 12);
                return lags[3];
            };
            var found = learn(chain, (row, y) -> y, (row, y) -> row < 40 ? 0 : row < 260 ? 10 : 10 - small);
            assertThat(found.traits().reshaped()).isFalse();
        }
    }

    @Test
    void aDeadTimeThatFollowsTheFlowIsFound() {
        List<Double> demands = new ArrayList<>(List.of(0.0));
        Transport pipe = ofValve((stem, demand) -> {
                    demands.add(demand);
                    return demands.get(Math.max(0, demands.size() - 1 - (int) Math.round(240 / (30 + demand))));
                })
                .transport();

        assertThat(pipe.deadTime(-16)).isCloseTo(3 + 17, within(1.0));
        assertThat(pipe.deadTime(18)).isCloseTo(3 + 5, within(1.0));
    }

    @Test
    void soIsOneThatFollowsADisturbanceWhichMovesNothingElse() {
        var random = new SplittableRandom(1);
        double[][] run = new double[3][HOLD * LEVELS.length];
        double output = 0;
        for (int row = 0; row < run[0].length; row++) {
            run[0][row] = output + NOISE * random.nextGaussian();
            run[1][row] = level(row);
            run[2][row] = 1 + (row + 20) / 80 % 3;
            output += (0.8 * run[1][Math.max(0, row - (int) (12 / run[2][row]))] - output) / 12;
        }

        Transport pipe = new TraitLearner(
                        new Signals(List.of("y"), List.of("u"), List.of("flow")), true, Workers.SERIAL)
                .learn(Series.of(List.<double[][]>of(run), 3))
                .get(0)
                .traits()
                .inputs()
                .get(0)
                .transport();

        assertThat(pipe.flow()).isEqualTo(2);
        assertThat(new double[] {pipe.deadTime(1), pipe.deadTime(3)})
                .containsExactly(new double[] {12, 4}, within(1.0));
    }

    @Test
    void aResolutionIsFound() {
        assertThat(ofValve((stem, demand) -> 2.5 * Math.rint(demand / 2.5))
                        .valve()
                        .resolution())
                .isCloseTo(2.5, withinPercentage(2));
    }

    @Test
    void aResonanceIsFound() {
        double frequency = 2 * Math.PI / 14;
        double[] speed = {0};
        Resonance mode = ofValve((position, demand) -> {
                    double moved = position;
                    for (int i = 0; i < 50; i++) {
                        speed[0] += frequency * (frequency * (demand - moved) - 2 * 0.05 * speed[0]) / 50;
                        moved += speed[0] / 50;
                    }
                    return moved;
                })
                .mode();
        assertThat(mode.period()).isCloseTo(14, withinPercentage(2));
        assertThat(mode.damping()).isCloseTo(0.05, within(0.015));
    }

    @Test
    void aCurveAfterTheLagsHasTheTrueSlopes() {
        StaticCurve curve = ofSensor((row, y) -> 3 * Math.log(y / 2 + Math.hypot(1, y / 2)))
                .traits()
                .outputs()
                .get(0)
                .curve()
                .orElseThrow();
        assertThat(curve.slope(5) / curve.slope(0)).isCloseTo(Math.cosh(5.0 / 3), withinPercentage(10));
        assertThat(curve.reading(curve.latent(1.234))).isCloseTo(1.234, within(1e-9));
    }

    @Test
    void aPeriodicLoadAndSpikesAreTakenOutOfTheLog() {
        TraitLearner.Result found = ofSensor(
                (row, y) -> y + 0.5 * Math.sin(row / 4) + (row == 100 ? 3 : row == 300 || row == 301 ? -2 : 0));
        OutputTraits output = found.traits().outputs().get(0);
        assertThat(output.loads()).hasSize(1);
        assertThat(output.loads().get(0).period()).isCloseTo(8 * Math.PI, withinPercentage(1));
        assertThat(output.loads().get(0).amplitude()).isCloseTo(0.5, withinPercentage(10));
        assertThat(output.spikes()).hasSize(2);
        assertThat(output.spikes().get(1)).containsExactly(new double[] {-2, -2}, within(3 * NOISE));
        double[] clean = ofSensor((row, y) -> y).inner().filled(0);
        assertThat(found.inner().filled(0)).containsExactly(clean, within(3 * NOISE));
    }

    @Test
    void aLogThatStartsOnTheMoveHasNoTraitsForThat() {
        assertThat(learn((stem, demand) -> demand, (row, y) -> y, (row, y) -> row < HOLD ? 19 : level(row))
                        .traits()
                        .shown())
                .isFalse();
    }

    @Test
    void aCompressedLogLeavesTheScatterOfItsStoredReadingsAsNoise() {
        OutputTraits output = ofSensor((row, y) -> row % 8 == 0 ? y : Double.NaN)
                .traits()
                .outputs()
                .get(0);
        assertThat(output.storedScatter()).isBetween(0.7 * NOISE, 1.4 * NOISE);
    }

    @Test
    void aBurstOfNoiseIsKeptWithItsSize() {
        var random = new SplittableRandom(3);
        double[] bursts = ofSensor((row, y) -> y + (row >= 200 && row < 275 ? 0.3 * random.nextGaussian() : 0))
                .traits()
                .outputs()
                .get(0)
                .bursts();
        assertThat(Arrays.stream(bursts).filter(sd -> sd > 0.15).count()).isBetween(2L, 3L);
        assertThat(Arrays.stream(bursts).max().orElseThrow()).isBetween(0.2, 0.4);
    }

    /** Its logarithm is then far from a parabola, which would bend down at the top. */
    @Test
    void noiseThatIsAShareOfTheReadingGrowsToTheTop() {
        var random = new SplittableRandom(2);
        Sensor sensor = ofSensor((row, y) -> y + 0.04 * (y + 11) * random.nextGaussian())
                .inner()
                .summary(0)
                .sensor();
        assertThat(sensor.noiseFactor(10) / sensor.noiseFactor(0))
                .isCloseTo(Math.hypot(NOISE, 0.84) / Math.hypot(NOISE, 0.44), withinPercentage(15));
    }

    /** In such a plant the noise fits the process as well as the sensor. */
    @Test
    void noiseThatGrowsWithTheLevelIsFoundInAPlantThatSettlesWithinAStep() {
        for (int seed = 0; seed < 12; seed++) {
            var random = new SplittableRandom(seed);
            double[] input = Tabulate.values(HOLD * LEVELS.length, row -> level(row));
            double[] output = Tabulate.values(input.length, row -> input[Math.max(0, row - 4)]);
            Arrays.setAll(output, row -> output[row] + 0.02 * (output[row] + 30) * random.nextGaussian());
            Sensor sensor = new TraitLearner(SIGNALS, true, Workers.SERIAL)
                    .learn(Series.of(List.<double[][]>of(new double[][] {output, input}), 2))
                    .get(0)
                    .inner()
                    .summary(0)
                    .sensor();
            assertThat(sensor.noiseFactor(10) / sensor.noiseFactor(-10))
                    .as("seed " + seed)
                    .isBetween(2 / 1.5, 2 * 1.5);
        }
    }

    @Test
    void noiseThatGrowsWithTheLevelIsNeitherSpikesNorACurve() {
        var random = new SplittableRandom(2);
        TraitLearner.Result found = ofSensor((row, y) -> y + 0.02 * (y + 14) * random.nextGaussian());
        Sensor sensor = found.inner().summary(0).sensor();
        assertThat(sensor.noiseFactor(10) / sensor.noiseFactor(-8))
                .isCloseTo(Math.hypot(NOISE, 0.48) / Math.hypot(NOISE, 0.12), withinPercentage(25));
        assertThat(found.traits().shown()).isFalse();
    }
}
