package org.certune.testkit;

import static org.certune.testkit.Checks.assertFinite;
import static org.certune.testkit.Checks.copy;
import static org.certune.testkit.Checks.random;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.loop.Plant;
import org.certune.core.plant.PriorPlant;
import org.junit.jupiter.api.DynamicTest;

/** The suite for {@link PriorPlant}. */
record PriorPlantContract(PriorPlant prior, Plant plant) {
    private static final int LANES = 5;
    private static final double NUDGE = 1e-5;

    static Stream<DynamicTest> tests(PriorPlant prior, Plant plant) {
        PriorPlantContract contract = new PriorPlantContract(prior, plant);
        double[][] signals = random(1, plant.signals().count(), LANES, 4, 6);
        return IntStream.range(0, plant.signals().outputs().size())
                .boxed()
                .flatMap(output -> Stream.of(
                        dynamicTest(
                                "has the slopes of its values", () -> contract.slopesAreDerivatives(output, signals)),
                        dynamicTest("evaluates a lane without regard to the others", () -> {
                            double[][] last = Stream.of(signals)
                                    .map(row -> new double[] {row[LANES - 1]})
                                    .toArray(double[][]::new);
                            assertEquals(
                                    contract.next(output, signals, copy(signals))[LANES - 1],
                                    contract.next(output, last, copy(last))[0]);
                        })));
    }

    private void slopesAreDerivatives(int output, double[][] signals) {
        double[][] slopes = copy(signals);
        assertFinite("the next values", next(output, signals, slopes));
        for (int signal = 0; signal < signals.length; signal++) {
            double[] above = next(output, nudged(signals, signal, NUDGE), copy(signals));
            double[] below = next(output, nudged(signals, signal, -NUDGE), copy(signals));
            for (int lane = 0; lane < LANES; lane++) {
                double slope = (above[lane] - below[lane]) / (2 * NUDGE);
                assertEquals(slope, slopes[signal][lane], 1e-3 * (1 + Math.abs(slope)), "by signal " + signal);
            }
        }
    }

    private static double[][] nudged(double[][] signals, int signal, double by) {
        double[][] nudged = copy(signals);
        Arrays.setAll(nudged[signal], lane -> signals[signal][lane] + by);
        return nudged;
    }

    private double[] next(int output, double[][] signals, double[][] slopes) {
        double[] next = new double[signals[0].length];
        prior.mean(plant.signals(), plant.period()).evaluate(output, signals, next.length, next, slopes);
        return next;
    }
}
