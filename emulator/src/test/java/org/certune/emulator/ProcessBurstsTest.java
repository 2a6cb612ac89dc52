package org.certune.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.plant.Emulator;
import org.certune.emulator.Plants.Response;
import org.certune.numerics.Columns;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The plant is x' = 0.9·x + 0.1·u + process noise, behind a precise sensor that may round. */
class ProcessBurstsTest {
    private static final double CALM = 0.01;
    private static final double ROUGH = 0.05;

    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 0.002})
    void runsAreAsCalmAndAsRoughAsTheLogWas(double resolution) {
        Emulator plant = Plants.fit(log(row -> row % 200 >= 150 ? ROUGH : CALM, resolution));

        assertThat(plant.describe()).contains("The upsets on y come in bursts");
        assertThat(noiseOfRuns(plant).at(0.3)).isCloseTo(CALM, withinPercentage(25));
        assertThat(noiseOfRuns(plant).at(0.9)).isCloseTo(ROUGH, withinPercentage(25));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 0.002, 0.05})
    void steadyNoiseHasNone(double resolution) {
        assertThat(Plants.fit(log(row -> CALM, resolution)).describe()).doesNotContain("bursts");
    }

    /** The deviation of what the plant's own equation leaves, in each of many short runs at rest. */
    private static Quantiles noiseOfRuns(Emulator plant) {
        int steps = 15;
        int[] seeds = IntStream.range(0, 400).toArray();
        double[][] readings = Response.of(plant, 0, 0, 0, steps, true, seeds).readings();
        return Quantiles.of(Tabulate.values(
                seeds,
                lane -> Columns.spread(
                        Tabulate.values(steps, step -> readings[step + 1][lane] - 0.9 * readings[step][lane]), 0)));
    }

    private static double[][] log(IntToDoubleFunction processSd, double resolution) {
        var random = new SplittableRandom(1);
        double[][] run = new double[2][1000];
        double state = 0;
        for (int row = 0; row < run[0].length; row++) {
            run[0][row] = resolution * Math.rint((state + 0.001 * random.nextGaussian()) / resolution);
            run[1][row] = Plants.level(1, row);
            state = 0.9 * state + 0.1 * run[1][row] + processSd.applyAsDouble(row) * random.nextGaussian();
        }
        return run;
    }
}
