package org.certune.systems.identify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.certune.systems.series.Series;
import org.junit.jupiter.api.Test;

class GainByLevelTest {
    /** Of x' = 0.8·x + 0.2·u, read through a curve. */
    private static double departure(DoubleUnaryOperator curve) {
        RandomGenerator random = new SplittableRandom(1);
        double[][] run = new double[2][600];
        double x = 0;
        for (int row = 0; row < run[0].length; row++) {
            run[0][row] = curve.applyAsDouble(x) + 0.005 * random.nextGaussian();
            run[1][row] = row % 6 == 0 ? random.nextDouble(-1, 1) : run[1][row - 1];
            x = 0.8 * x + 0.2 * run[1][row];
        }
        Series series = Series.of(List.<double[][]>of(run), 2);
        return GainByLevel.largestDeparture(Identification.of(series, 0, 1, OptionalInt.of(1)), series, 1);
    }

    @Test
    void aLinearPlantHasNone() {
        assertThat(departure(x -> 3 * x)).isZero();
    }

    /** The outer bands lie near x = ±0.45, where the slope of eˣ is 1.57 and 0.64 times that in the middle. */
    @Test
    void aCurveGivesItsChangeOfSlope() {
        assertThat(departure(Math::exp)).isBetween(0.3, 0.7);
    }
}
