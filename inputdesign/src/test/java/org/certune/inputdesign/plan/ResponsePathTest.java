package org.certune.inputdesign.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.certune.core.Interval;
import org.certune.numerics.Tabulate;
import org.junit.jupiter.api.Test;

/** The governor's band, on a plant of gain 1 ± 0.1 with noise of 0.05, whose output must stay within ±2. */
class ResponsePathTest {
    private static final TimeGrid GRID = new TimeGrid(12, 8, 4, 1);

    private static ResponsePath path(int deadTime, List<SlopeSpread> slopes) {
        TestNoise noise = new TestNoise(new double[20], Tabulate.filled(20, 0.05), new double[] {20});
        var watched = new TestScore.Watched(0, noise, new Interval(-2, 2), Interval.UNBOUNDED, 4, 4);
        double[] step = Tabulate.values(20, t -> t < deadTime ? 0 : 1);
        return new ResponsePath(
                watched,
                List.of(new double[][][] {{step}}, new double[][][] {{Tabulate.map(step, y -> 0.1 * y)}}),
                slopes,
                true,
                GRID);
    }

    /** The edge of the band under a move of this size, with one more standard deviation beside the gain's and the noise's. */
    private static double edge(double move, double deviation) {
        return move + 2.8 * Math.sqrt(0.01 * move * move + 0.05 * 0.05 + deviation * deviation);
    }

    @Test
    void aHoldIsCutBackUntilItsBandTouchesTheLimit() {
        ResponsePath path = path(0, List.of());

        assertThat(path.propose(new double[] {1}, 0)).isEqualTo(1);
        assertThat(edge(5 * path.propose(new double[] {5}, 0), 0)).isCloseTo(2, within(1e-9));
        assertThat(edge(5 * path.propose(new double[] {-5}, 0), 0)).isCloseTo(2, within(1e-9));
    }

    @Test
    void aResponseThatComesAfterTheTestCounts() {
        assertThat(edge(5 * path(6, List.of()).propose(new double[] {5}, 2), 0)).isCloseTo(2, within(1e-9));
    }

    /** Beyond a log that ends at rest, the slope upwards is unsure by 30%. */
    @Test
    void anUnknownSlopeNarrowsOnlyItsOwnSide() {
        ResponsePath path = path(0, List.of(new SlopeSpread(0, 0, 5, new double[] {0.3})));

        double up = 5 * path.propose(new double[] {5}, 0);
        assertThat(edge(up, 0.3 * up)).isCloseTo(2, within(1e-9));
        assertThat(edge(5 * path.propose(new double[] {-5}, 0), 0)).isCloseTo(2, within(1e-9));
    }
}
