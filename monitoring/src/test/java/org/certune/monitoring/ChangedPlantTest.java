package org.certune.monitoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.monitoring.ChangeModel.Effect;
import org.certune.monitoring.ChangeModel.Parameter;
import org.certune.systems.series.Series;
import org.certune.testkit.LagPlant;
import org.junit.jupiter.api.Test;

class ChangedPlantTest {
    /** y' = 0.8·y + 0.2·u. */
    private static final Dynamics PLANT = LagPlant.siso().dynamics();

    private static final ChangeModel MODEL = new ChangeModel(
            PLANT.signals(),
            List.of(
                    new Parameter(Effect.GAIN, 0, 1, 0),
                    new Parameter(Effect.GAIN, 1, 1, 0),
                    new Parameter(Effect.DELAY, 1, 1, 0),
                    new Parameter(Effect.LAG, 1, 1, 0)),
            new double[] {0, -1 / Math.log(0.8)});

    @Test
    void itsPathsAndItsLinearFormAreThoseOfThePlantWithTheNewNumbers() {
        double[] change = {Math.log(1.5), Math.log(2), 3, Math.log(2)};
        SamplePaths paths = new ChangedPlant(PLANT, MODEL, List.of(change), 0, new double[1], new double[1])
                .paths(new PathStart(
                        new double[2][1], List.<RandomGenerator>of(new SplittableRandom(0)), 30, false, true));
        double[][] slopes = paths.linearize(0, new double[2]).slopes()[0];
        double[] linear = new double[31];
        double[][] reading = new double[1][1];

        for (int step = 0; step < 30; step++) {
            double exact = 3 * (1 - Math.pow(0.8, Math.max(0, step - 3) / 2.0));
            paths.read(reading);
            assertThat(new double[] {reading[0][0], linear[step]})
                    .containsExactly(new double[] {exact, exact}, within(1e-9));
            paths.advance(new double[][] {{1}}, new double[0][]);
            for (int lag = 0; lag <= step; lag++) {
                linear[step + 1] += (lag < slopes[0].length ? slopes[0][lag] * linear[step - lag] : 0)
                        + (lag < slopes[1].length ? slopes[1][lag] : 0);
            }
        }
    }

    @Test
    void aRecordIsChangedAsARunningInputIs() {
        InputChange change = new InputChange(5, 1.3, 2.4, 1.5, 6, 9, 0.2);
        double[] values =
                IntStream.range(0, 40).mapToDouble(k -> 5 + Math.sin(k / 3.0)).toArray();

        assertThat(change.apply(values))
                .containsExactly(Arrays.stream(values).map(change.start(false)).toArray(), within(1e-12));
    }

    @Test
    void aDifferenceThatTheEmulatorAllowedForIsNoChange() {
        double[][] information = {{0, 0, 0, 0}, {0, 1e4, 0, 0}, {0, 0, 1e4, 0}, {0, 0, 0, 1e4}};
        double[] best = {0, 0.1, 0, 0};
        double[] score = {0, 1e3, 0, 0};
        ChangePosterior certain = ChangePosterior.of(
                MODEL, new ChangeFit.Evidence(best, score, information, List.of()), new SplittableRandom(0));
        ChangePosterior doubtful = ChangePosterior.of(
                MODEL, new ChangeFit.Evidence(best, score, information, List.of(best)), new SplittableRandom(0));

        assertThat(certain.logOdds()).isGreaterThan(Math.log(999));
        assertThat(certain.likeliest()).containsExactly(best, within(1e-4));
        assertThat(doubtful.logOdds()).isNegative();
    }

    @Test
    void ofALongRecordTheLastRowsAndTheLatestMovesAreUsed() {
        double[] values = IntStream.range(0, 50_000)
                .mapToDouble(row -> (row < 10_100 ? 0 : 1) + 1e-6 * row)
                .toArray();
        double[] kept = Activity.latest(Series.of(List.<double[][]>of(new double[][] {values}), 1))
                .measured(0);

        assertThat(kept)
                .hasSize(Activity.MOST_ROWS)
                .contains(values[10_000], values[10_300])
                .endsWith(values[49_999]);
    }
}
