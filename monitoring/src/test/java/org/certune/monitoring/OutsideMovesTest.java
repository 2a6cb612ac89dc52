package org.certune.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.certune.core.plant.Signals;
import org.certune.systems.series.Series;
import org.junit.jupiter.api.Test;

class OutsideMovesTest {
    private static final Signals SIGNALS = new Signals(List.of("a", "b"), List.of("u", "v"), List.of());

    /** Two coupled PI loops with load steps, whose set points step by these amounts. */
    private static Set<Integer> fedBack(double... steps) {
        RandomGenerator random = new SplittableRandom(1);
        double[][] run = new double[6][400];
        double[] outputs = new double[2];
        double[] integrals = new double[2];
        for (int row = 0; row < 400; row++) {
            for (int loop = 0; loop < 2; loop++) {
                run[loop][row] = outputs[loop] + 0.01 * random.nextGaussian();
                run[4 + loop][row] = (row + 30 * loop) / 60 % 2 * steps[loop];
                double error = run[4 + loop][row] - run[loop][row];
                integrals[loop] += error / 5;
                run[2 + loop][row] = error + integrals[loop];
            }
            for (int loop = 0; loop < 2; loop++) {
                outputs[loop] += 0.2 * (run[2 + loop][row] + 0.5 * run[3 - loop][row] + row / 90 % 2 - outputs[loop]);
            }
        }
        return new OutsideMoves(Series.of(List.<double[][]>of(run), 6), SIGNALS).inputsWithout(0.02);
    }

    @Test
    void aLoopThatOnlyAnswersLoadsOrAnotherLoopShowsNothing() {
        assertThat(fedBack(0, 0)).containsExactlyInAnyOrder(2, 3);
        assertThat(fedBack(1, 0)).containsExactly(3);
        assertThat(fedBack(0, 1)).containsExactly(2);
        assertThat(fedBack(1, 1)).isEmpty();
    }
}
