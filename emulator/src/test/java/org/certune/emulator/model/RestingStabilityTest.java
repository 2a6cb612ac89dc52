package org.certune.emulator.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import org.certune.core.plant.Signals;
import org.certune.emulator.gp.SparseProcess;
import org.certune.numerics.RadialKernel;
import org.certune.systems.series.Series;
import org.junit.jupiter.api.Test;

class RestingStabilityTest {
    /** x' = x − 0.1·x + (momentum ± 0.1)·(x − last x) + 0.1·u, which is unstable from a momentum of 1. */
    private static PlantModel plant(double momentum, int transitions) {
        var process = new SparseProcess.Stored(
                RadialKernel.MATERN52,
                new double[] {1, 1, 1},
                0,
                new double[3][0],
                new double[] {0, -0.1, momentum, 0.1},
                new double[][] {{1e12, 0, 0, 0}, {0, 1e12, 0, 0}, {0, 0, 100, 0}, {0, 0, 0, 1e12}});
        var structure = new Structure(0, List.of(Taps.of(0, 0, 2), Taps.of(1, 0, 1)));
        var coordinates = new Coordinates(new double[3], new double[][] {{1, 0, 0}, {1, -1, 0}, {0, 0, 1}});
        var fit = new OutputFit(structure, true, coordinates, new Noise(0, 0, 0, 1), 1, null, process);
        return new PlantModel(
                new Baseline(new Signals(List.of("y"), List.of("u"), List.of()), 1, Optional.empty()),
                List.of(List.of(OutputModel.of(fit))),
                DataRange.of(Series.of(List.<double[][]>of(new double[][] {{-2, 0, 2}, {-1, 0, 1}}), 2), 1),
                new Sampling(3, 0, transitions));
    }

    /** The log is too short for any draw to be rejected, and a Gaussian has 15.9% beyond one deviation. */
    @Test
    void theUnstableShareIsThePosteriorsTail() {
        assertThat(RestingStability.unstableShare(plant(0.9, 50), 0)).isCloseTo(0.159, within(0.06));
        assertThat(RestingStability.unstableShare(plant(0.5, 50), 0)).isZero();
    }

    /** The poles have a radius of √0.9, and so a time constant of 19 steps. */
    @Test
    void aPlantSettlesOnlyInALogOfManyTimeConstants() {
        assertThat(RestingStability.settles(plant(0.9, 1000), 0)).isTrue();
        assertThat(RestingStability.settles(plant(0.9, 50), 0)).isFalse();
    }
}
