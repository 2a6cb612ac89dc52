package org.certune.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.random.RandomGenerator;
import org.certune.core.Seed;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.junit.jupiter.api.Test;

class InputRampsTest {

    /** y' = 0.8·y + 0.2·(u + share·(u' − u)), where u is a random signal less {@code feedback} times the reading. */
    private static double shareFound(double share, double feedback, long seed) {
        RandomGenerator random = new Seed(seed).generator();
        double[] y = new double[2000];
        double[] u = random.doubles(y.length, -1, 1).toArray();
        for (int row = 1; row < y.length; row++) {
            y[row] = 0.8 * y[row - 1] + 0.2 * (u[row - 1] + share * (u[row] - u[row - 1]));
            y[row] += (feedback > 0 ? 0.1 : 0.002) * random.nextGaussian();
            u[row] -= feedback * y[row];
        }
        var signals = new Signals(List.of("y"), List.of("u"), List.of());
        return InputRamps.of(new Log(signals, 1, List.<double[][]>of(new double[][] {y, u})))
                .shares()[1];
    }

    @Test
    void findsTheShareOfAMoveThatActsWithinItsRow() {
        assertThat(shareFound(0.15, 0, 1)).isCloseTo(0.15, within(0.005));
    }

    @Test
    void heldInputsAndFeedbackGiveNone() {
        for (double feedback : new double[] {0, 0.5, 2, 6}) {
            for (long seed = 0; seed < 5; seed++) {
                assertThat(shareFound(0, feedback, seed)).isZero();
            }
        }
    }

    @Test
    void aMissingSampleLeavesTheOneBeforeItAsLogged() {
        double[][] run = {{1, 2, 3, 4}, {0, 4, Double.NaN, 8}};
        double[][] held = new InputRamps(new double[] {0, 0.25}).held(run);
        assertThat(held[0]).containsExactly(1, 2, 3, 4);
        assertThat(held[1]).containsExactly(new double[] {1, 4, Double.NaN, 8});
        assertThat(run[1][0]).isZero();
    }
}
