package org.certune.emulator.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.core.plant.Signals;
import org.certune.emulator.gp.SparseProcess;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;
import org.certune.validation.Forecaster;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A measured lag y′ = 0.8·y + 0.2·q behind a hidden vessel, whose outflow q has a lag of 20 steps, and z, which is the input delayed. */
class EarlierInflowsTest {
    private static final double LAG = 20;
    private static final int ROWS = 50;
    private static final int HISTORY = 12;
    private static final int DEAD_TIME = 25;

    @ParameterizedTest
    @ValueSource(doubles = {-1.3, 0, 0.7})
    void aShortHistoryShowsHowFullTheVesselWas(double firstOutflow) {
        double[][] run = {new double[ROWS], new double[ROWS], Tabulate.values(ROWS, row -> Math.sin(row / 5.0))};
        double outflow = firstOutflow;
        for (int row = 0; row + 1 < ROWS; row++) {
            run[1][row + 1] = run[2][Math.max(0, row - DEAD_TIME)];
            double next = outflow - Math.expm1(-1 / LAG) * (run[2][row] - outflow);
            run[0][row + 1] = 0.8 * run[0][row] + 0.1 * (outflow + next);
            outflow = next;
        }

        var forecast = Forecaster.forecast(plant(), run, HISTORY, new Seed(0));

        assertThat(forecast.get(0).mean()).containsExactly(run[0], within(0.03));
        assertThat(forecast.get(1).mean()).containsExactly(run[1], within(0.03));
    }

    private static PlantModel plant() {
        Taps inflows = Taps.of(2, 0, 100);
        int size = 1 + Vessel.COORDINATES;
        double[][] matrix = new double[size][1 + inflows.count()];
        matrix[0][0] = 1;
        var vessel = new Vessel(1, 1, inflows, 0, 1, LAG, 0, new Interval(-9, 9));
        var process = new SparseProcess.Stored(
                RadialKernel.MATERN52,
                Tabulate.filled(size, 1),
                0,
                new double[size][0],
                new double[] {0, -0.2, 0.2, 0, 0},
                Tabulate.rows(1 + size, i -> Tabulate.values(1 + size, j -> i == j ? 1e12 : 0)));
        var fit = new OutputFit(
                new Structure(0, List.of(Taps.of(0, 0, 1), Taps.of(1, 0, 0), inflows)),
                true,
                new Coordinates(new double[matrix[0].length], matrix, List.of(vessel)),
                new Noise(0.005, 0.001, 0, 1),
                0.1,
                null,
                process);
        return new PlantModel(
                new Baseline(new Signals(List.of("y", "z"), List.of("u"), List.of()), 1, Optional.empty()),
                List.of(List.of(OutputModel.of(fit)), List.of(delay())),
                DataRange.of(Series.of(List.<double[][]>of(new double[][] {{-2, 0, 2}, {-2, 0, 2}, {-2, 0, 2}}), 3), 2),
                new Sampling(3, 0, 1000));
    }

    private static OutputModel delay() {
        var process = new SparseProcess.Stored(
                RadialKernel.MATERN52,
                Tabulate.filled(2, 1),
                0,
                new double[2][0],
                new double[] {0, -1, 1},
                Tabulate.rows(3, i -> Tabulate.values(3, j -> i == j ? 1e12 : 0)));
        var structure = new Structure(1, List.of(Taps.of(0, 0, 0), Taps.of(1, 0, 1), Taps.of(2, DEAD_TIME, 1)));
        return OutputModel.of(new OutputFit(
                structure, true, Coordinates.plain(2), new Noise(0.005, 0.001, 0, 1), 0.1, null, process));
    }
}
