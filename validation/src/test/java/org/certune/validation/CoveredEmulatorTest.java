package org.certune.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.plant.Log;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.junit.jupiter.api.Test;

class CoveredEmulatorTest {
    private static final Signals SIGNALS = new Signals(List.of("y"), List.of("u", "v"), List.of());
    private static final int PLANTS = 100;
    private static final int STEPS = 80;

    /** −1, 0 or 1, for ten rows each. */
    private static double level(int row) {
        return row / 10 % 3 - 1;
    }

    private static CoveredEmulator logged(IntToDoubleFunction u, IntToDoubleFunction v, double pole) {
        double[][] run = Arrays.stream(new IntToDoubleFunction[] {row -> 2 * Math.sin(row), u, v})
                .map(signal -> IntStream.range(0, 180).mapToDouble(signal).toArray())
                .toArray(double[][]::new);
        return CoveredEmulator.of(new KnownLag(SIGNALS, 0, pole), new Log(SIGNALS, 1, List.<double[][]>of(run)));
    }

    private static final CoveredEmulator ONE_AT_A_TIME =
            logged(row -> row < 90 ? level(row) : 0, row -> row < 90 ? 0 : level(row), 0.8);
    private static final CoveredEmulator TOGETHER = logged(row -> level(row), row -> level(row / 3), 0.8);

    private static double[] lanes(double value) {
        return DoubleStream.generate(() -> value).limit(PLANTS).toArray();
    }

    private static SamplePaths stepped(CoveredEmulator plant, double u, double v) {
        SamplePaths paths = plant.paths(new PathStart(
                new double[][] {lanes(0), lanes(0), lanes(v)}, new Seed(0).generators(PLANTS), STEPS, true));
        IntStream.range(0, STEPS).forEach(step -> paths.advance(new double[][] {lanes(u), lanes(v)}, new double[0][]));
        return paths;
    }

    private static double[] outputs(SamplePaths paths) {
        double[][] outputs = new double[1][PLANTS];
        paths.read(outputs);
        return outputs[0];
    }

    private static DoubleSummaryStatistics gains(CoveredEmulator plant, double u, double v) {
        return Arrays.stream(outputs(stepped(plant, u, v))).map(y -> y / u).summaryStatistics();
    }

    @Test
    void whereTheLogHasBeenTheGainIsTheEmulators() {
        for (DoubleSummaryStatistics gains : List.of(gains(ONE_AT_A_TIME, 0.5, 0), gains(TOGETHER, 0.5, 1))) {
            assertThat(new double[] {gains.getMin(), gains.getMax()})
                    .containsExactly(new double[] {1, 1}, within(1e-6));
        }
    }

    @Test
    void inACornerThatTheLogNeverVisitedItIsUncertainAndTheMarginsSeeIt() {
        assertThat(gains(ONE_AT_A_TIME, 0.5, 1).getMin()).isBetween(0.4, 0.5);
        assertThat(gains(ONE_AT_A_TIME, 0.5, 1).getMax()).isBetween(1.5, 1.6);

        SamplePaths paths = stepped(ONE_AT_A_TIME, 0.5, 1);
        assertThat(paths.linearize(7, new double[] {0, 0.5, 1}).lastingSlope(0, 1) / 0.2)
                .isCloseTo(outputs(paths)[7] / 0.5, within(1e-6));
    }

    /** An equal-percentage valve of range 50, tested at 35 and 65%, has 1.7 times the mean gain at the top. */
    @Test
    void betweenTheTwoLevelsOfATestTheValveMayCurve() {
        // One row in each step is half way, as in a log that was resampled.
        CoveredEmulator plant =
                logged(row -> row > 0 && row % 10 == 0 ? 50 : row / 10 % 2 == 0 ? 35 : 65, row -> level(row / 2), 0.8);
        SamplePaths paths = stepped(plant, 65, 0);
        DoubleSummaryStatistics atTop = IntStream.range(0, PLANTS)
                .mapToDouble(lane ->
                        paths.linearize(lane, new double[] {0, 64.9, 0}).lastingSlope(0, 1) / 0.2)
                .summaryStatistics();
        assertThat(atTop.getMax()).isBetween(1.6, 1.75);
        assertThat(atTop.getMin()).isBetween(0.25, 0.4);
        assertThat(TOGETHER.interactions()).isEmpty();
    }

    @Test
    void aLevelMaySwingOneWidthBeyondTheLogAtAnUncertainRate() {
        CoveredEmulator tank = logged(row -> level(row), row -> level(row / 3), 1);

        assertThat(TOGETHER.integrating()).isEmpty();
        assertThat(stepped(tank, 0.28, 0).leftData(0)).isEmpty();
        assertThat(gains(tank, 0.28, 0).getMax()).isGreaterThan(1.05 * 0.2 * STEPS);
        assertThat(stepped(tank, 0.6, 0).leftData(0)).hasValue(0);
    }

    @Test
    void theGainDoesNotJumpWhereTheLogEnds() {
        SamplePaths paths = stepped(TOGETHER, 1, 0);
        IntStream.range(0, PLANTS)
                .forEach(lane -> assertThat(paths.linearize(lane, new double[] {0, 1.001, 0})
                                        .lastingSlope(0, 1)
                                / 0.2)
                        .isCloseTo(1, within(0.03)));
    }

    @Test
    void anExcursionGrowsBeforeItLeavesTheLog() {
        CoveredEmulator tank = logged(row -> level(row), row -> level(row / 3), 1);
        assertThat(stepped(tank, 0.1, 0).excursion(0)).isZero();
        assertThat(stepped(tank, 0.2, 0).excursion(0))
                .isStrictlyBetween(0.0, stepped(tank, 0.28, 0).excursion(0));
        assertThat(stepped(tank, 0.6, 0).excursion(0)).isGreaterThan(1);
    }

    @Test
    void anInputMayNotStayBeyondTheLog() {
        assertThat(gains(TOGETHER, 1.08, 0).getMin()).isLessThan(0.98);
        assertThat(stepped(TOGETHER, 1.08, 0).leftData(0)).isEmpty();
        assertThat(stepped(TOGETHER, 1.2, 0).leftData(0)).hasValue(1);
    }
}
