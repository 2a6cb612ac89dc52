package org.certune.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Seed;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.LocalModel;
import org.certune.emulator.Plants.FirstOrder;
import org.certune.emulator.Plants.Response;
import org.certune.emulator.gp.Trend;
import org.certune.emulator.model.Baseline;
import org.certune.emulator.model.OutputModel;
import org.certune.emulator.model.PlantModel;
import org.certune.emulator.model.Sampling;
import org.certune.emulator.trait.InputTraits;
import org.certune.emulator.trait.OutputTraits;
import org.certune.emulator.trait.OutputTraits.PeriodicLoad;
import org.certune.emulator.trait.Resonance;
import org.certune.emulator.trait.StaticCurve;
import org.certune.emulator.trait.Traits;
import org.certune.emulator.trait.Transport;
import org.certune.emulator.trait.Valve;
import org.certune.numerics.Columns;
import org.certune.validation.Forecaster;
import org.junit.jupiter.api.Test;

/** Hand-made traits around a fitted x' = 0.9·x + 0.1·u, whose sensor has a noise of 0.03. */
class TraitPathsTest {
    private static final GpSnapshot PLAIN = (GpSnapshot)
            Plants.fit(FirstOrder.usual().stepTest(300, 1), Plants.oneLag(Trend.LINEAR, Map.of(), Optional.empty()))
                    .snapshot()
                    .data();

    private static final int[] LANES = IntStream.range(0, 200).toArray();

    private static Emulator with(Valve valve, Resonance mode, OutputTraits output) {
        return with(new InputTraits(valve, List.of(valve), null, 0, mode, List.of(mode), null, 0), output);
    }

    private static Emulator with(InputTraits input, OutputTraits output) {
        var traits = new Traits(List.of(input), List.of(output));
        var models = List.of(List.of(OutputModel.of(PLAIN.outputs().get(0).get(0))));
        return new GpEmulator(
                new GpSnapshot(PLAIN.signals(), 1, PLAIN.transitions(), PLAIN.outputs(), PLAIN.range(), traits, null),
                new PlantModel(
                        new Baseline(PLAIN.signals(), 1, Optional.empty()),
                        models,
                        PLAIN.range(),
                        new Sampling(3, 0, 300)));
    }

    private static OutputTraits output(
            List<double[]> curves, List<PeriodicLoad> loads, List<double[]> spikes, double... bursts) {
        return new OutputTraits(-1, 1, curves, loads, spikes, bursts, null, 300, 0);
    }

    @Test
    void aStickyValveIgnoresASmallStepAndIsNamed() {
        Emulator plant = with(new Valve(0.3, 0.2, false, 0, 0), Resonance.NONE, OutputTraits.NONE);
        assertThat(Response.mean(plant, 0.2, 60)[60]).isCloseTo(0, within(0.02));
        assertThat(Response.mean(plant, 0.6, 60)[60]).isCloseTo(0.5, within(0.02));
        assertThat(plant.describe()).contains("u has stiction of about 0.4, with a slip of 0.2");
    }

    @Test
    void theLocalModelOfACurveAndAModeGivesThePathsOwnSmallStep() {
        var curves = List.of(new double[] {0.8, 0.5});
        Emulator plant = with(Valve.IDEAL, new Resonance(9, 0.05, -0.9, 0.3), output(curves, List.of(), List.of()));
        double step = 1e-3;
        double rest = new StaticCurve(-1, 1, curves.get(0)).reading(0);
        Response still = Response.of(plant, rest, 0, 0, 30, false, 5);
        double[][] moved = Response.of(plant, rest, 0, step, 30, false, 5).readings();
        double[][] slopes = still.paths().linearize(0, new double[] {rest, 0}).slopes()[0];
        double[] linear = new double[31];
        for (int k = 1; k <= 30; k++) {
            for (int lag = 0; lag < Math.min(k, slopes[0].length); lag++) {
                linear[k] += slopes[0][lag] * linear[k - 1 - lag] + slopes[1][lag];
            }
            assertThat((moved[k][0] - still.readings()[k][0]) / step).isCloseTo(linear[k], withinPercentage(6));
        }
    }

    @Test
    void aLowFlowArrivesLaterInThePathsAndInTheLocalModel() {
        var pipe = new Transport(1, -1, 1, 6, new double[] {0.5, 0});
        Emulator plant = with(
                new InputTraits(
                        Valve.IDEAL, List.of(Valve.IDEAL), null, 0, Resonance.NONE, List.of(Resonance.NONE), pipe, 0),
                OutputTraits.NONE);

        // 6 / (1 ± 0.5) steps in the pipe, and then 1 − 0.9⁸ of the way in eight more.
        assertThat(Response.mean(plant, 1, 12)[12]).isCloseTo(0.57, within(0.03));
        assertThat(Response.mean(plant, -1, 20)[20]).isCloseTo(-0.57, within(0.03));
        double[] byLag = Response.of(plant, -1, -1, -1, 1, false, 5)
                .paths()
                .linearize(0, new double[] {-1, -1})
                .slopes()[0][1];
        double meanLag = IntStream.range(0, byLag.length)
                        .mapToDouble(lag -> lag * byLag[lag])
                        .sum()
                / Arrays.stream(byLag).sum();
        assertThat(meanLag).isCloseTo(12, withinPercentage(12));
        assertThat(LocalModel.ofMean(plant, new double[2]).slopes()[0][1][6]).isCloseTo(0.1, within(0.01));
        assertThat(plant.likeliest(new double[] {-1, -1}).slopes()[0][1][12]).isCloseTo(0.1, within(0.01));
        assertThat(plant.describe()).contains("The dead time of u follows u, from 12 at -1 to 4 at 1.");
    }

    @Test
    void oneLoggedSpikeComesBackAtTwiceItsRateAndInBothDirections() {
        Emulator plant = with(Valve.IDEAL, Resonance.NONE, output(List.of(), List.of(), List.of(new double[] {2})));
        double[] readings = Stream.of(
                        Response.of(plant, 0, 0, 0, 149, true, LANES).readings())
                .flatMapToDouble(Arrays::stream)
                .toArray();
        assertThat(Arrays.stream(readings).filter(y -> Math.abs(y) > 0.3).count())
                .isBetween(160L, 240L);
        assertThat(Arrays.stream(readings).filter(y -> y < -0.3).count()).isBetween(45L, 90L);
    }

    @Test
    void burstsAddTheirVariance() {
        Emulator plant = with(Valve.IDEAL, Resonance.NONE, output(List.of(), List.of(), List.of(), 0, 0, 0, 0.4));
        double[] readings = Stream.of(
                        Response.of(plant, 0, 0, 0, 99, true, LANES).readings())
                .flatMapToDouble(Arrays::stream)
                .toArray();
        assertThat(Columns.spread(readings, 0)).isCloseTo(Math.hypot(0.03, 0.2), withinPercentage(6));
    }

    @Test
    void aForecastCarriesOnAPeriodicLoadInThePhaseOfItsHistory() {
        Emulator plant =
                with(Valve.IDEAL, Resonance.NONE, output(List.of(), List.of(new PeriodicLoad(20, 0.5)), List.of()));
        double[][] record = new double[2][130];
        Arrays.setAll(record[0], row -> 0.5 * Math.sin(2 * Math.PI * row / 20 + 1));
        double[] mean =
                Forecaster.forecast(plant, record, 100, new Seed(0)).get(0).mean();
        assertThat(mean).containsExactly(record[0], within(0.05));
    }
}
