package org.certune.inputdesign.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.certune.core.Seed;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.numerics.Tabulate;
import org.junit.jupiter.api.Test;

class ProcessFitTest {
    private static final double NOISE = 0.02;
    private static final double[] REST = {5, 50};

    /** What an emulator might take the noise for: the same innovations, and a drift that is not there. */
    private static final TestNoise DRIFTING =
            new TestNoise(new double[0], new double[0], new double[] {1 / NOISE, -0.9 / NOISE});

    /** The step response of 2·e^(−4s) / ((20s + 1)(3s + 1)). */
    private static double exact(double time) {
        double t = Math.max(0, time - 4);
        return 2 * (1 - (20 * Math.exp(-t / 20) - 3 * Math.exp(-t / 3)) / 17);
    }

    /** The input steps by +1 at row 10 and by −2 at row 70, from an output that starts {@code start} off its rest. */
    private static double[][] run(DoubleUnaryOperator response, double start, int seed) {
        RandomGenerator random = new Seed(seed).generator();
        return new double[][] {
            Tabulate.values(
                    140,
                    t -> 5
                            + start * Math.exp(-t / 20.0)
                            + response.applyAsDouble(t - 10)
                            - 2 * response.applyAsDouble(t - 70)
                            + NOISE * random.nextGaussian()),
            Tabulate.values(140, t -> t < 10 ? 50 : t < 70 ? 51 : 49)
        };
    }

    private static Optional<ProcessFit.Fitted> fit(double[][]... runs) {
        Log log = new Log(new Signals(List.of("y"), List.of("u"), List.of()), 1, List.of(runs));
        return ProcessFit.of(log, REST, 0, DRIFTING);
    }

    @Test
    void twoLagsAndADeadTimeAreFoundFromRunsWithGapsThatStartOutOfRest() {
        double[][] gappy = run(ProcessFitTest::exact, -1, 1);
        gappy[0][30] = Double.NaN;
        gappy[1][40] = Double.NaN;

        ProcessFit.Fitted fitted = fit(run(ProcessFitTest::exact, 2, 0), gappy).orElseThrow();

        assertThat(fitted.noise().isWhite()).isTrue();
        assertThat(fitted.rmse()).isCloseTo(1, withinPercentage(10));
        ProcessPaths paths = new ProcessPaths(List.of(fitted.model()), REST, new double[1][101]);
        double[][] reading = new double[1][1];
        for (int t = 0; t < 100; t++) {
            paths.read(reading);
            assertThat(reading[0][0]).isCloseTo(5 + exact(t), within(0.02));
            paths.advance(new double[][] {{51}}, new double[0][]);
        }
    }

    @Test
    void aPlantThatRingsIsNoProcessModel() {
        assertThat(fit(run(t -> t < 0 ? 0 : 1 - Math.exp(-t / 30) * Math.cos(t / 3), 0, 0)))
                .isEmpty();
    }

    @Test
    void aDriftThatIsThereIsKept() {
        double[][] run = run(ProcessFitTest::exact, 0, 0);
        double drift = 0;
        for (int t = 0; t < 140; t++) {
            double clean = 5 + exact(t - 10) - 2 * exact(t - 70);
            drift = 0.9 * drift + run[0][t] - clean;
            run[0][t] = clean + drift;
        }

        assertThat(fit(run).orElseThrow().noise()).isSameAs(DRIFTING);
        assertThat(DRIFTING.coloured(new double[] {1, 0, 0}))
                .containsExactly(new double[] {NOISE, 0.9 * NOISE, 0.81 * NOISE}, within(1e-12));
    }
}
