package org.certune.emulator.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplingTest {
    @ParameterizedTest
    @CsvSource({"10, 500", "50, 1000", "100, 4000"})
    void aLoadsLagIsDoubtedAsMuchAsItsEstimatesScatter(double lag, int rows) {
        var random = new SplittableRandom(1);
        double[] logarithms = Tabulate.values(400, log -> Math.log(estimatedLag(lag, rows, random)));

        assertThat(new Sampling(3, 0, rows).lagError(lag))
                .isCloseTo(Columns.spread(logarithms, 0), withinPercentage(15));
    }

    /** By least squares, from one record of a first-order load. */
    private static double estimatedLag(double lag, int rows, RandomGenerator random) {
        double pole = Math.exp(-1 / lag);
        double load = random.nextGaussian() / Math.sqrt(1 - pole * pole);
        double products = 0;
        double squares = 0;
        for (int row = 0; row < rows; row++) {
            double next = pole * load + random.nextGaussian();
            products += load * next;
            squares += load * load;
            load = next;
        }
        return -1 / Math.log(products / squares);
    }
}
