package org.certune.testkit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.EmulatorLearner;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.Log;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.junit.jupiter.api.DynamicTest;

/** The suite for {@link EmulatorLearner}, on a step test of y' = 0.8·y + 0.2·u between 4 and 6, with sensor noise. */
record EmulatorContract(EmulatorLearner learner, Emulator emulator) {
    private static final Signals SIGNALS = LagPlant.siso().signals();
    private static final int ROWS = 160;
    private static final int HOLD = 12;
    private static final double NOISE = 0.02;
    private static final double REST = 5;
    private static final int STEPS = 30;
    private static final double[][] RUN = stepTest();

    static Stream<DynamicTest> tests(EmulatorLearner learner) {
        EmulatorContract contract = new EmulatorContract(learner, fit(learner, RUN));
        return Stream.of(
                dynamicTest("draws plants that differ, and that answer a step as the true one does", contract::learns),
                dynamicTest("runs a lane the same in any batch, and after a restore", contract::reproduces),
                dynamicTest(
                        "has a mean that rests where the plant does, with its gain",
                        () -> assertLagGain(LocalModel.ofMean(contract.emulator, new double[] {REST, REST}))),
                dynamicTest("has the same mean when only that is stored", contract::restoresMean),
                dynamicTest("linearises the plant that a lane runs", contract::linearizes),
                dynamicTest("draws a plant from its own stream, whatever the noise", contract::separatesStreams),
                dynamicTest("sets off from a history", contract::follows),
                dynamicTest("learns from a log with gaps and an input that never moves", contract::survives));
    }

    private static double[][] stepTest() {
        RandomGenerator random = new Seed(1).generator();
        double[][] run = new double[2][ROWS];
        double level = REST;
        for (int row = 0; row < ROWS; row++) {
            run[0][row] = level + NOISE * random.nextGaussian();
            run[1][row] = row % HOLD == 0 ? random.nextDouble(REST - 1, REST + 1) : run[1][row - 1];
            level = 0.8 * level + 0.2 * run[1][row];
        }
        return run;
    }

    private static Emulator fit(EmulatorLearner learner, double[][] run) {
        return learner.fit(new Log(SIGNALS, 1, List.<double[][]>of(run)), Workers.SERIAL, Progress.SILENT);
    }

    private static List<RandomGenerator> streams(int... seeds) {
        return IntStream.of(seeds)
                .mapToObj(seed -> new Seed(0).derive(seed).generator())
                .toList();
    }

    private static PathStart start(boolean noisy, int... seeds) {
        return new PathStart(filled(2, seeds.length, REST), streams(seeds), STEPS, noisy, true);
    }

    private static double[][] filled(int rows, int lanes, double value) {
        double[][] filled = new double[rows][lanes];
        Stream.of(filled).forEach(row -> Arrays.fill(row, value));
        return filled;
    }

    /** What each lane reads at the end of a step of 0.5. */
    private static double[] step(Emulator emulator, PathStart start) {
        SamplePaths paths = emulator.paths(start);
        for (int step = 0; step < STEPS; step++) {
            paths.advance(filled(1, start.lanes(), REST + 0.5), new double[0][]);
        }
        double[][] readings = new double[1][start.lanes()];
        paths.read(readings);
        return readings[0];
    }

    private void learns() {
        DoubleSummaryStatistics ends = Arrays.stream(
                        step(emulator, start(false, IntStream.range(0, 20).toArray())))
                .summaryStatistics();
        assertEquals(REST + 0.5, ends.getAverage(), 0.05);
        assertTrue(ends.getMin() < ends.getMax(), "no log fixes a plant exactly, so drawn plants must differ");
        assertFalse(emulator.describe().isBlank());
    }

    private void reproduces() {
        double inBatch = step(emulator, start(true, 1, 2, 3, 4, 5))[3];
        assertEquals(inBatch, step(emulator, start(true, 4))[0]);
        assertEquals(inBatch, step(learner.restore(new PlainData(emulator.snapshot())), start(true, 4))[0]);
        Checks.assertThreadSafe(seed -> step(emulator, start(true, seed))[0]);
    }

    private void restoresMean() {
        double[] point = {REST + 0.3, REST - 0.2};
        Emulator deployed = learner.restore(new PlainData(emulator.meanSnapshot()));
        assertArrayEquals(
                LocalModel.ofMean(emulator, point).next(),
                LocalModel.ofMean(deployed, point).next());
        assertEquals(emulator.noise(0), deployed.noise(0));
    }

    private static void assertLagGain(LocalModel local) {
        assertEquals(REST, local.next()[0], 0.05);
        assertEquals(1, local.lastingSlope(0, 1) / (1 - local.lastingSlope(0, 0)), 0.25);
    }

    private void linearizes() {
        assertLagGain(emulator.paths(start(false, 1, 2)).linearize(1, new double[] {REST, REST}));
    }

    private void separatesStreams() {
        double[] point = {REST, REST};
        PathStart twins = new PathStart(filled(2, 2, REST), streams(7, 7), streams(1, 2), STEPS, true, true);
        SamplePaths paths = emulator.paths(twins);
        assertArrayEquals(
                paths.linearize(0, point).slopes(), paths.linearize(1, point).slopes());
    }

    private void follows() {
        int history = ROWS - HOLD;
        double[][] past =
                Stream.of(RUN).map(values -> Arrays.copyOf(values, history)).toArray(double[][]::new);
        past[0][history - 3] = Double.NaN;
        SamplePaths paths =
                emulator.follow(new PathStart(new double[][] {{RUN[0][0]}, {RUN[1][0]}}, streams(1), ROWS, true), past);
        double[][] reading = new double[1][1];
        for (int row = 1; row < ROWS; row++) {
            paths.advance(new double[][] {{RUN[1][row - 1]}}, new double[0][]);
            paths.read(reading);
            assertEquals(RUN[0][row], reading[0][0], row < HOLD ? 1 : 10 * NOISE, "row " + row);
        }
    }

    private void survives() {
        double[][] run = {Arrays.copyOf(RUN[0], 40), filled(1, 40, REST)[0]};
        run[0][20] = Double.NaN;
        Checks.assertFinite(
                "the mean",
                LocalModel.ofMean(fit(learner, run), new double[] {REST, REST}).next());
    }
}
