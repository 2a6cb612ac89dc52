package org.certune.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.random.RandomGenerator;
import org.certune.core.Seed;
import org.certune.core.plant.Band;
import org.certune.core.plant.Emulator;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.validation.Forecaster;
import org.junit.jupiter.api.Test;

/** A learnt model of four slow, lightly damped modes magnifies any error in its past a thousandfold. */
class HighOrderForecastTest {
    private static final int ROWS = 1000;

    @Test
    void aShortHistoryGivesAForecastAndABandOfThePlantsOwnSize() {
        Emulator emulator = Plants.fit(run(1));
        double[][] record = Columns.slice(run(2), 300, 500);
        double spread = Columns.spread(record[0], 0);

        Band band = Forecaster.forecast(emulator, record, 16, new Seed(0)).get(0);

        assertThat(Vectors.rms(Tabulate.values(200, row -> band.mean()[row] - record[0][row])))
                .isLessThan(spread);
        assertThat(Vectors.rms(Tabulate.values(200, row -> band.high()[row] - band.low()[row])))
                .isLessThan(4 * spread);
    }

    private static double[][] run(long seed) {
        RandomGenerator random = new Seed(seed).generator();
        double[] input = Tabulate.values(ROWS, row -> random.nextGaussian());
        double[] output = Tabulate.values(ROWS, row -> 0.05 * random.nextGaussian());
        for (double period : new double[] {11, 19, 33, 60}) {
            double[] mode = new double[ROWS];
            for (int row = 2; row < ROWS; row++) {
                mode[row] = 2 * 0.98 * Math.cos(2 * Math.PI / period) * mode[row - 1]
                        - 0.98 * 0.98 * mode[row - 2]
                        + input[row - 1] / period;
            }
            Vectors.addScaled(1, mode, output);
        }
        return new double[][] {output, input};
    }
}
