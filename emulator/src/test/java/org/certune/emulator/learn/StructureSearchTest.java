package org.certune.emulator.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.certune.core.Workers;
import org.certune.core.plant.Signals;
import org.certune.emulator.model.Baseline;
import org.certune.emulator.model.DataRange;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.OutputModel;
import org.certune.emulator.model.PlantModel;
import org.certune.emulator.model.Sampling;
import org.certune.emulator.model.StableDraws;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.numerics.Columns;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.series.Series;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The searches, on plants whose structure is known. */
class StructureSearchTest {
    private static final Baseline BASELINE =
            new Baseline(new Signals(List.of("y"), List.of("u"), List.of()), 1, Optional.empty());

    @Test
    void findsThreeLightlyDampedModesBehindSensorNoise() {
        double[] input = new SplittableRandom(1).doubles(500, -1, 1).toArray();
        double[] output = new double[input.length];
        for (double angle : new double[] {0.3, 0.9, 1.7}) {
            Vectors.addScaled(1, mode(input, 0.98, angle), output, 0, output.length);
        }

        StateModel model = best(fitter(noisy(output, 0.1), input));

        assertThat(model.structure().order()).isEqualTo(6);
        assertThat(model.noise().sensorSd()).isCloseTo(0.1, within(0.015));
    }

    @Test
    void steiglitzAndMcBrideSeparateTwoCloseSlowModes() {
        double[] input = new SplittableRandom(2).doubles(600, -1, 1).toArray();
        double[] output = mode(input, 0.99, 0.3);
        Vectors.addScaled(1, mode(input, 0.97, 0.4), output, 0, output.length);
        StateFitter fitter = fitter(noisy(output, 0.1), input);
        var structure = new Structure(0, List.of(Taps.of(0, 0, 4), Taps.of(1, 0, 5)));

        StateModel start = SteiglitzMcBride.start(fitter, structure, new Noise(0.1, 0.1, 0.01, 20));

        // The product of all four poles is the last coefficient of the denominator.
        double[] slopes = fitter.problem(structure).filter(start).slopes()[0];
        assertThat(-slopes[3]).isCloseTo(Math.pow(0.99 * 0.97, 2), within(0.01));
    }

    @Test
    void aRivalMayCreepWhereTheLinearModelDoesButNotRunAway() {
        assertThat(LoosePoles.runsAway(lag(1.001), lag(0.9))).isTrue();
        assertThat(LoosePoles.runsAway(lag(1.001), lag(0.996))).isFalse();
        assertThat(LoosePoles.runsAway(lag(1.06), lag(0.996))).isTrue();
        assertThat(LoosePoles.runsAway(lag(1.06), lag(1.05))).isFalse();
    }

    @Test
    void aPoleThatRingsAtTheNyquistFrequencyNeedsClearEvidence() {
        Fit creeping = lag(0.996);
        StateModel lower = creeping.model();
        double[] ringing = lag(-0.97).model().weights();

        assertThat(LoosePoles.unsettle(lower.withWeights(ringing, -5), lower, creeping.fitter()))
                .isTrue();
        assertThat(LoosePoles.unsettle(lower.withWeights(ringing, -50), lower, creeping.fitter()))
                .isFalse();
        assertThat(LoosePoles.unsettle(lag(0.6).model(), lower, creeping.fitter()))
                .isFalse();
    }

    /** A model of order 1 with this pole, at no cost, on a log of 900 rows. */
    private static Fit lag(double pole) {
        double[] signal = new SplittableRandom(1).doubles(900, -1, 1).toArray();
        StateFitter fitter = fitter(signal, signal);
        StateModel blank = fitter.blank(new Structure(0, List.of(Taps.of(0, 0, 1), Taps.of(1, 0, 1))));
        return new Fit(
                fitter,
                blank.withWeights(new double[] {0, (pole - 1) * fitter.summary().spread(), 0}, 0));
    }

    @Test
    void aFaintWaveInTheNoiseGivesNoPoleOnTheUnitCircle() {
        for (int seed = 0; seed < 4; seed++) {
            var random = new SplittableRandom(seed);
            double[] input = new double[600];
            double[] output = new double[input.length];
            for (int row = 4; row < input.length; row++) {
                input[row] = row % 40 == 0 ? random.nextDouble(-30, 30) : input[row - 1];
                output[row] = 1.65 * output[row - 1] - 0.665 * output[row - 2] + 0.015 * input[row - 4];
            }
            Arrays.setAll(output, row -> output[row] + 0.2 * random.nextGaussian() + (row % 2 == 0 ? 0.035 : -0.035));
            StateFitter fitter = fitter(output, input);
            StateModel model = best(fitter);

            double[] slopes = fitter.problem(model.structure()).filter(model).slopes()[0];
            assertThat(StableDraws.isPlainlyStable(slopes, input.length))
                    .as("seed " + seed)
                    .isTrue();
        }
    }

    /** Spaced taps or a longer dead time fit nearly as well, and then the drawn plants are too sure of their phase lag. */
    @Test
    void aSecondLagIsNotTakenForDeadTime() {
        for (int seed = 0; seed < 12; seed++) {
            var random = new SplittableRandom(seed);
            double[] input = new double[800];
            double[] output = new double[input.length];
            double quick = 0;
            for (int row = 8; row < input.length; row++) {
                input[row] = row % 40 == 0 ? random.nextDouble(-30, 30) : input[row - 1];
                quick += (input[row - 8] - quick) / 5;
                output[row] = output[row - 1] + (quick - output[row - 1]) / 20;
            }
            Arrays.setAll(output, row -> output[row] + 0.3 * random.nextGaussian());
            StateFitter fitter = fitter(output, input);
            var truth = new Structure(0, List.of(Taps.of(0, 0, 2), Taps.of(1, 7, 1)));
            StateModel known = fitter.fit(
                    SteiglitzMcBride.start(fitter, truth, new Noise(0.3, 0.01, 0.01, 20)), StateFitter.ROUNDS);
            StateModel found = best(fitter);
            assertThat(found.structure().order()).as("seed " + seed).isGreaterThan(1);
            assertThat(found.score()).as("seed " + seed).isLessThan(known.score() + 5);
        }
    }

    @Test
    void findsTheDeadTimeOfOneBumpFromRest() {
        double[] input = IntStream.range(0, 400)
                .mapToDouble(row -> row >= 60 && row < 230 ? 1 : 0)
                .toArray();
        double[] output = new double[input.length];
        for (int row = 31; row < output.length; row++) {
            output[row] = 0.97 * output[row - 1] + 0.03 * input[row - 31];
        }

        Structure found = best(fitter(noisy(output, 0.005), input)).structure();

        assertThat(found.order()).isEqualTo(1);
        assertThat(found.taps().get(1).delay()).isBetween(29, 30);
    }

    @ParameterizedTest
    @CsvSource({"44, 0.6", "52, 0.92", "135, 0.85"})
    void findsADeadTimeThatOutlastsTheOpeningRest(int deadTime, double pole) {
        double[] levels = new SplittableRandom(deadTime).doubles(12, -1, 1).toArray();
        double[] input = Tabulate.values(700, row -> row < 30 ? 0 : levels[(row - 30) / 61]);
        double[] output = new double[input.length];
        for (int row = deadTime + 1; row < output.length; row++) {
            output[row] = pole * output[row - 1] + (1 - pole) * input[row - 1 - deadTime];
        }

        Taps found = best(fitter(noisy(output, 0.01), input)).structure().taps().get(1);

        assertThat(found.delay()).isBetween(deadTime - 2, deadTime);
    }

    @Test
    void findsALongDeadTimeUnderFeedback() {
        var random = new SplittableRandom(2);
        double[] input = new double[700];
        double[] output = new double[input.length];
        double state = 0;
        double integral = 0;
        for (int row = 0; row < input.length; row++) {
            output[row] = state + 0.05 * random.nextGaussian();
            double error = (row / 150) % 2 - output[row];
            integral += 0.015 * error;
            input[row] = integral + 0.3 * error;
            state = 0.93 * state + 0.1 * (row < 25 ? 0 : input[row - 25]);
        }

        assertThat(best(fitter(output, input)).structure().taps().get(1).delay())
                .isBetween(22, 26);
    }

    /** A slow lag with no dead time needs no inputs from before the log, and must not win by that. */
    @ParameterizedTest
    @CsvSource({"35, 1", "35, 2", "50, 1", "50, 2", "60, 3"})
    void findsALongDeadTimeInALoopThatIsLoggedOnTheMove(int deadTime, int seed) {
        var random = new SplittableRandom(seed);
        double[] setpoints = random.doubles(12, -5, 5).toArray();
        double[] input = new double[2300];
        double[] output = new double[input.length];
        double state = 0;
        double load = 0;
        double integral = 0;
        for (int row = 0; row < input.length; row++) {
            load = 0.99 * load + 0.03 * random.nextGaussian();
            output[row] = state + load + 0.1 * random.nextGaussian();
            double error = setpoints[row / 200] - output[row];
            integral += error / 10;
            input[row] = 2.4 / deadTime * (error + integral);
            state = 0.9 * state + 0.2 * (row < deadTime ? 0 : input[row - deadTime]);
        }

        StateModel found = best(fitter(Arrays.copyOfRange(output, 430, 2300), Arrays.copyOfRange(input, 430, 2300)));

        assertThat(found.structure().taps().get(1).delay()).isCloseTo(deadTime, within(5));
    }

    @Test
    void aCommonFactorLeavesTheResponseAsItWas() {
        double[] input = IntStream.range(0, 60)
                .mapToDouble(row -> row < 10 ? 0 : Math.sin(row * row))
                .toArray();
        StateFitter fitter = fitter(noisy(mode(input, 0.8, 0.5), 0.01), input);
        var structure = new Structure(0, List.of(Taps.of(0, 0, 2), Taps.of(1, 0, 2)));
        StateModel model = fitter.fit(fitter.blank(structure), StateFitter.ROUNDS);

        StateModel raised = CommonFactor.modes(4).get(1).times(model, fitter.series());

        assertThat(raised.structure().order()).isEqualTo(4);
        assertThat(freeRunErrors(fitter, raised)).containsExactly(freeRunErrors(fitter, model), within(0.02));
    }

    @Test
    void aSquaredStateIsFoundThoughNoLinearModelSeesIt() {
        var random = new SplittableRandom(3);
        double[] input = new double[400];
        Arrays.setAll(input, row -> row == 0 ? 0 : row % 6 == 0 ? random.nextDouble(-1, 1) : input[row - 1]);
        double[] output = new double[input.length];
        double state = 0;
        for (int row = 0; row < input.length; row++) {
            output[row] = state * state;
            state = 0.85 * state + 0.15 * input[row];
        }
        StateFitter fitter = fitter(noisy(output, 0.005), input);
        var structure = new Structure(0, List.of(Taps.of(0, 0, 1), Taps.of(1, 0, 2)));

        FoldedCurve curve = FoldedCurve.find(fitter, structure, Workers.SERIAL).orElseThrow();
        Fit found = new HiddenStateSearch(fitter.ofFreeRuns(fitter.blank(structure)), List.of(RadialKernel.MATERN52))
                .from(curve);

        assertThat(Columns.spread(freeRunErrors(found.fitter(), found.model()), 0))
                .isLessThan(0.15 * Columns.spread(output, 0));
        assertThat(FoldedCurve.find(fitter(mode(input, 0.7, 0.2), input), structure, Workers.SERIAL))
                .isEmpty();
    }

    @Test
    void anUpperTankThatOverflowsIsFoundThroughALowerOneThatRunsDry() {
        double[] input =
                Tabulate.values(500, row -> Math.sin(row / 19.0) + Math.sin(row / 7.3) + 0.5 * Math.sin(row / 41.0));
        double[] output = new double[input.length];
        double upper = 0;
        for (int row = 1; row < input.length; row++) {
            output[row] = Math.max(-0.8, output[row - 1] + (upper - output[row - 1]) / 3);
            upper = Math.min(0.7, upper + (input[row - 1] - upper) / 12);
        }
        StateFitter fitter = fitter(Tabulate.map(noisy(output, 0.003), value -> value < -0.79 ? -0.8 : value), input);
        StateModel blank = fitter.blank(new Structure(0, List.of(Taps.of(0, 0, 1), Taps.of(1, 0, 1))));

        Fit found = new HiddenStateSearch(fitter.ofFreeRuns(blank), List.of(RadialKernel.MATERN52))
                .upstream(7, signal -> 0)
                .get(0);

        Series.Summary inflow = fitter.series().summary(1);
        assertThat(fitter.summary().sensor().floor()).isEqualTo(-0.8);
        assertThat(inflow.mean() + inflow.spread() * found.state().limits().high())
                .isCloseTo(0.7, within(0.1));
        assertThat(Columns.spread(freeRunErrors(found.fitter(), found.model()), 0))
                .isLessThan(0.02);
    }

    /** The upper tank, 18·h′ = inflow − √h, has a lag of 36 at a flow of 1, and spills into the lower. */
    @Test
    void aSlowTankWithALowBrimIsToldFromAQuickOneWithAHighBrim() {
        double[] input = Tabulate.values(
                500, row -> 1 + 0.3 * (Math.sin(row / 19.0) + Math.sin(row / 7.3) + 0.5 * Math.sin(row / 41.0)));
        double[] output = Tabulate.filled(input.length, 1);
        double upper = 1;
        for (int row = 1; row < input.length; row++) {
            double filled = upper + (input[row - 1] - Math.sqrt(upper)) / 18;
            double spill = 0.9 * Math.max(0, filled - 1.25);
            output[row] = output[row - 1] + (Math.sqrt(upper) - Math.sqrt(output[row - 1])) / 14 + spill;
            upper = Math.min(1.25, filled);
        }
        StateFitter fitter = fitter(noisy(output, 0.003), input);
        StateModel blank = fitter.blank(new Structure(0, List.of(Taps.of(0, 0, 1), Taps.of(1, 0, 1))));

        List<Fit> found = new HiddenStateSearch(fitter.ofFreeRuns(blank), List.of(RadialKernel.MATERN52))
                .upstream(7, signal -> 0);

        assertThat(found)
                .hasSize(2)
                .allSatisfy(fit -> assertThat(fit.state().lag()).isCloseTo(36, within(4.0)));
    }

    @Test
    void theScreenPassesOnlyTheCoordinateAlongWhichThePlantIsCurved() {
        double[] input = new SplittableRandom(7).doubles(300, -1, 1).toArray();
        double[] output = new double[input.length];
        for (int row = 1; row < input.length; row++) {
            output[row] = 0.8 * output[row - 1] + 0.05 * output[row - 1] * output[row - 1] + 0.4 * input[row - 1];
        }
        StateFitter fitter = fitter(noisy(output, 0.02), input);
        var structure = new Structure(0, List.of(Taps.of(0, 0, 1), Taps.of(1, 0, 1)));
        StateModel linear = fitter.fit(fitter.blank(structure), StateFitter.ROUNDS);
        StateFitter.Problem problem = fitter.problem(structure);

        var screen = new CurvatureScreen(problem.logged(), problem.filter(linear), linear, new double[0][]);

        assertThat(screen.promising(new int[] {0, 1}, new int[0])).containsExactly(0);
    }

    @Test
    void theNoiseOfAPlantThatSettlesWithinAStepIsTheSensors() {
        double[] input = new SplittableRandom(5).doubles(300, -10, 10).toArray();
        double[] output = Tabulate.values(input.length, row -> row == 0 ? 0 : 2 * input[row - 1]);

        Noise noise = preferred(noisy(output, 0.3), input).fit().noise();

        assertThat(noise.sensorSd()).isCloseTo(0.3, within(0.03));
        assertThat(noise.processSd()).isLessThan(0.05);
    }

    @Test
    void aRateLimitBetweenTwoInputLevelsLeavesTheGainAsTheLevelsShowIt() {
        double[] input = Tabulate.values(480, row -> row / 80 % 2 == 0 ? -1 : 1);
        double[] output = Tabulate.filled(input.length, -2);
        for (int row = 1; row < output.length; row++) {
            output[row] = output[row - 1] + 0.1 * Math.tanh(2 * input[row - 1] - output[row - 1]);
        }

        assertThat(gainAtZero(preferred(noisy(output, 0.02), input))).isCloseTo(2, within(0.2));
    }

    @Test
    void aLoadThatAShortLogCannotRuleOutIsKept() {
        double[] input = new SplittableRandom(6).doubles(200, -1, 1).toArray();
        StateFitter fitter = fitter(noisy(mode(input, 0.7, 0.2), 0.1), input);
        StateModel fitted = fitter.fit(
                fitter.blank(new Structure(0, List.of(Taps.of(0, 0, 2), Taps.of(1, 0, 1)))), StateFitter.ROUNDS);
        StateModel unloaded = fitter.fitWeights(fitted.withNoise(new Noise(0.1, 1e-4, 1e-6, 50)), 2);

        StateModel loaded = new NoiseFitter(fitter).withMedianLoad(unloaded);

        assertThat(loaded.noise().driftKickSd()).isGreaterThan(1e-5);
        assertThat(loaded.cost()).isCloseTo(unloaded.cost(), within(1.0));
    }

    private static OutputModel preferred(double[] output, double[] input) {
        return new OutputLearner(
                        fitter(output, input).series(),
                        BASELINE,
                        0,
                        Optional.empty(),
                        List.of(RadialKernel.MATERN52),
                        Workers.SERIAL)
                .candidates()
                .preferred()
                .model();
    }

    /** The small-signal gain of a model's mean, where both signals are 0. */
    private static double gainAtZero(OutputModel model) {
        var plant = new PlantModel(
                BASELINE,
                List.of(List.of(model)),
                new DataRange(new double[2], new double[2], List.of(), null),
                new Sampling(3, 0, 1));
        int count = plant.regressors().size();
        double[][] slopes = new double[count][1];
        plant.mean().evaluate(0, new double[count][1], 1, new double[1], slopes);
        double[] bySignal = new double[2];
        IntStream.range(0, count)
                .forEach(r -> bySignal[plant.regressors().get(r).signal()] += slopes[r][0]);
        return bySignal[1] / (1 - bySignal[0]);
    }

    private static double[] freeRunErrors(StateFitter fitter, StateModel model) {
        return fitter.problem(model.structure())
                .filter(model.withNoise(new Noise(1e3, 0, 0, 1)))
                .innovations();
    }

    /** The answer of a pair of poles at this radius and angle. */
    private static double[] mode(double[] input, double radius, double angle) {
        double[] output = new double[input.length];
        for (int row = 2; row < input.length; row++) {
            output[row] = 2 * radius * Math.cos(angle) * output[row - 1]
                    - radius * radius * output[row - 2]
                    + Math.sin(angle) * input[row - 1];
        }
        return output;
    }

    private static double[] noisy(double[] values, double deviation) {
        var random = new SplittableRandom(0);
        return Arrays.stream(values)
                .map(value -> value + deviation * random.nextGaussian())
                .toArray();
    }

    private static StateFitter fitter(double[] output, double[] input) {
        return StateFitter.of(Series.of(List.<double[][]>of(new double[][] {output, input}), 2), BASELINE, 0);
    }

    private static StateModel best(StateFitter fitter) {
        FirstOrderSearch first = FirstOrderSearch.of(fitter, Workers.SERIAL);
        return StateModel.best(new StructureSearch(first.fitter(), Workers.SERIAL).byOrder(first.model()));
    }
}
