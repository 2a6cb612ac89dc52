package org.certune.emulator.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.emulator.gp.SparseProcess;
import org.certune.numerics.Centres;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;
import org.junit.jupiter.api.Test;

class StableDrawsTest {
    /** The share of drawn x' = (pole ± 0.06)·x that grow from 1, after a log of 1,000 rows. */
    private static double unstable(double pole) {
        double[][] precision = {{1e12, 0, 0}, {0, 1 / 0.0036, 0}, {0, 0, 1e12}};
        var process = new SparseProcess.Stored(
                RadialKernel.MATERN52,
                new double[] {1, 1},
                0,
                new double[2][0],
                new double[] {0, pole - 1, 0},
                precision);
        return Arrays.stream(next(plant(process), 1))
                        .filter(next -> next > 1.00001)
                        .count()
                / 200.0;
    }

    /** x' = (0.95 ± 0.06)·x + a kernel that adds a leak of 0.3 near 0, and so makes every draw stable there. */
    private static PlantModel curved() {
        var process = new SparseProcess.Stored(
                RadialKernel.SQUARED_EXPONENTIAL,
                new double[] {10, Centres.IGNORED},
                1e-6,
                new double[][] {{0, 5}, {0, 0}},
                new double[] {0, -0.05, 0, 0, -3},
                Tabulate.rows(5, i -> Tabulate.values(5, j -> i != j ? 0 : i == 1 ? 1 / 0.0036 : 1e12)));
        return plant(process);
    }

    private static PlantModel plant(SparseProcess.Stored process) {
        var signals = new Signals(List.of("y"), List.of("u"), List.of());
        var structure = new Structure(0, List.of(Taps.of(0, 0, 1), Taps.of(1, 0, 1)));
        var fit = new OutputFit(structure, true, Coordinates.plain(2), new Noise(0, 0, 0, 1), 1, null, process);
        return new PlantModel(
                new Baseline(signals, 1, Optional.empty()),
                List.of(List.of(OutputModel.of(fit))),
                DataRange.of(Series.of(List.<double[][]>of(new double[][] {{-2, 0, 2}, {-1, 0, 1}}), 2), 1),
                new Sampling(3, 0, 1000));
    }

    /** Each of 200 drawn plants' next value. */
    private static double[] next(PlantModel plant, double from) {
        double[][] state = new double[2][200];
        Arrays.fill(state[0], from);
        var random = IntStream.range(0, 200)
                .mapToObj(lane -> new Seed(0).derive(lane).generator())
                .toList();
        SamplePaths paths = plant.paths(new PathStart(state, random, 1, false));
        paths.advance(new double[1][200], new double[0][]);
        paths.read(state);
        return state[0];
    }

    @Test
    void noDrawRunsAwayWhereTheKernelHasDiedAway() {
        assertThat(Arrays.stream(next(curved(), 1000)).max().orElseThrow()).isBetween(990.0, 1000.001);
    }

    @Test
    void everyDrawOfACertainPlantIsItsMean() {
        assertThat(next(curved().certain(), 1000)).containsExactly(Tabulate.filled(200, 950), within(1e-6));
    }

    @Test
    void aPlainlyStablePlantHasNoUnstableDraw() {
        assertThat(unstable(0.95)).isZero();
    }

    @Test
    void anIntegratorDoesNotGrow() {
        assertThat(unstable(1.01)).isZero();
    }

    @Test
    void aPlainlyUnstablePlantStaysSo() {
        assertThat(unstable(1.4)).isOne();
    }

    @Test
    void theTestOfPolesAgreesWithKnownRoots() {
        // (z − 0.5)(z² − 1.2z + 0.81), whose complex roots have a radius of 0.9.
        double[] slopes = {1.7, -1.41, 0.405};
        assertThat(StableDraws.polesWithin(slopes, 0.901)).isTrue();
        assertThat(StableDraws.polesWithin(slopes, 0.899)).isFalse();
    }
}
