package org.certune.emulator.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.certune.core.Seed;
import org.certune.core.plant.Band;
import org.certune.core.plant.Signals;
import org.certune.emulator.gp.SparseProcess;
import org.certune.numerics.Columns;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;
import org.certune.validation.Forecaster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Forecasts of known linear plants, with unit gain and a noisy sensor, from histories that begin in the middle of a run. */
class HistoryFilterTest {
    private static final double SENSOR = 0.02;
    private static final int DEAD_TIME = 15;
    private static final int HORIZON = 40;
    private static final int RECORDS = 30;

    /** Three lags of 20 steps: (1 − 0.95/z)³. */
    private static final double[] SLOW = {2.85, -2.7075, 0.857375};

    @ParameterizedTest
    @ValueSource(ints = {4, 12, 25})
    void aShortHistoryGivesAnHonestBandAndBeatsHoldingTheLastReading(int history) {
        double[][] run = simulate(SLOW, input(4000, 0.97));
        PlantModel plant = plant(SLOW, run);
        double inside = 0;
        double errors = 0;
        double held = 0;
        for (int record = 0; record < RECORDS; record++) {
            double[][] part = Columns.slice(run, 300 + 120 * record, 300 + 120 * record + history + HORIZON);
            Band band =
                    Forecaster.forecast(plant, part, history, new Seed(record)).get(0);
            for (int row = history; row < history + HORIZON; row++) {
                inside += band.low()[row] <= part[0][row] && part[0][row] <= band.high()[row] ? 1 : 0;
                errors += Math.pow(band.mean()[row] - part[0][row], 2);
                held += Math.pow(part[0][history - 1] - part[0][row], 2);
            }
        }

        assertThat(inside / RECORDS / HORIZON).isBetween(0.8, 0.97);
        assertThat(errors).isLessThan(held);
    }

    @Test
    void aHistoryAtRestKeepsTheBandNearTheSensorsOwn() {
        PlantModel plant = plant(SLOW, simulate(SLOW, input(4000, 0.97)));
        double[][] step = simulate(SLOW, Tabulate.values(100, row -> row < 30 ? 0 : 1));

        Band band = Forecaster.forecast(plant, step, 25, new Seed(0)).get(0);

        assertThat(widest(band)).isLessThan(5 * SENSOR);
    }

    @Test
    void anInputThatJumpedAtTheFirstRowIsSeenToHaveDoneSo() {
        PlantModel plant = plant(SLOW, simulate(SLOW, Tabulate.values(4000, row -> Math.sin(row / 200.0))));
        double[][] step = Columns.slice(simulate(SLOW, Tabulate.values(110, row -> row < 10 ? 0 : 1)), 10, 110);

        Band band = Forecaster.forecast(plant, step, 40, new Seed(0)).get(0);

        assertThat(Statistics.largestSize(Tabulate.values(100, row -> band.mean()[row] - step[0][row])))
                .isLessThan(4 * SENSOR);
    }

    @Test
    void anInputThatNeverMovedLeavesEveryPastPossible() {
        double[][] log = simulate(SLOW, new double[200]);
        PlantModel plant = plant(SLOW, log);
        OutputModel model = plant.outputs().get(0).get(0);

        var motion = new EarlierMotion(
                model.transition(plant.baseline()),
                model.fit().noise(),
                plant.range().read(Columns.slice(log, 0, 10)));

        assertThat(EarlierMotion.Past.values())
                .allMatch(past -> motion.firstState(past, false).isPresent());
    }

    @Test
    void aSpikeInTheFirstRowIsNotTakenForMotion() {
        PlantModel plant = plant(SLOW, simulate(SLOW, input(4000, 0.97)));
        double[][] rest = simulate(SLOW, new double[60]);
        rest[0][0] = -1;

        Band band = Forecaster.forecast(plant, rest, 15, new Seed(0)).get(0);

        assertThat(Arrays.copyOfRange(band.mean(), 15, 60)).containsExactly(new double[45], within(3 * SENSOR));
    }

    private static double widest(Band band) {
        return Statistics.largestSize(Tabulate.values(band.low().length, row -> band.high()[row] - band.low()[row]));
    }

    private static double[] input(int rows, double memory) {
        RandomGenerator random = new Seed(1).generator();
        return filtered(
                new double[] {memory},
                Tabulate.values(rows, row -> Math.sqrt(1 - memory * memory) * random.nextGaussian()));
    }

    private static double[][] simulate(double[] slopes, double[] input) {
        RandomGenerator random = new Seed(2).generator();
        return new double[][] {
            Tabulate.map(response(slopes, input), value -> value + SENSOR * random.nextGaussian()), input
        };
    }

    private static double[] response(double[] slopes, double[] input) {
        return filtered(slopes, Tabulate.map(delayed(input, DEAD_TIME + 1), value -> gain(slopes) * value));
    }

    private static double gain(double[] slopes) {
        return 1 - Arrays.stream(slopes).sum();
    }

    private static double[] delayed(double[] values, int rows) {
        return Tabulate.values(values.length, row -> row < rows ? 0 : values[row - rows]);
    }

    private static double[] filtered(double[] slopes, double[] force) {
        double[] values = force.clone();
        for (int row = 0; row < values.length; row++) {
            for (int lag = 0; lag < Math.min(slopes.length, row); lag++) {
                values[row] += slopes[lag] * values[row - 1 - lag];
            }
        }
        return values;
    }

    /** The true plant, with no doubt about it. */
    private static PlantModel plant(double[] slopes, double[][] log) {
        int rows = log[0].length;
        var series = Series.of(List.<double[][]>of(log), 2);
        var structure = new Structure(0, List.of(Taps.of(0, 0, slopes.length), Taps.of(1, DEAD_TIME, 1)));
        int size = structure.size();
        var process = new SparseProcess.Stored(
                RadialKernel.MATERN52,
                Tabulate.filled(size, 1),
                0,
                new double[size][0],
                Tabulate.values(1 + size, i -> i == 0 ? 0 : i < size ? slopes[i - 1] : gain(slopes)),
                Tabulate.rows(1 + size, i -> Tabulate.values(1 + size, j -> i == j ? 1e24 : 0)));
        var fit = new OutputFit(
                structure,
                false,
                Coordinates.plain(size),
                new Noise(SENSOR, 0, 0, 1),
                series.summary(0).step(),
                null,
                process);
        return new PlantModel(
                new Baseline(new Signals(List.of("y"), List.of("u"), List.of()), 1, Optional.empty()),
                List.of(List.of(OutputModel.of(fit))),
                DataRange.of(series, 1),
                new Sampling(3, 0, rows));
    }
}
