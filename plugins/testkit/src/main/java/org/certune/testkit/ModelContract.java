package org.certune.testkit;

import static org.certune.testkit.Checks.assertFinite;
import static org.certune.testkit.Checks.assertThreadSafe;
import static org.certune.testkit.Checks.copy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.certune.core.Seed;
import org.certune.core.design.ParticleModel;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.Variables;
import org.junit.jupiter.api.DynamicTest;

/** The suite for {@link StateSpaceModel}. It looks at the first step, with every input at 0.5. */
record ModelContract(StateSpaceModel model) {
    private static final int LANES = 400;
    /** A mean this many standard errors from 0 is not chance. */
    private static final double SIGNIFICANT = 5;

    /** Each as {@code [row][lane]}. */
    private record Step(ParticleModel evaluator, double[][] particles, double[][] scores, double[][] readings) {}

    static Stream<DynamicTest> tests(StateSpaceModel model) {
        ModelContract contract = new ModelContract(model);
        return Stream.of(
                dynamicTest("draws finite states and readings, with or without scores", () -> {
                    assertFinite("states", contract.step(1, true).particles);
                    assertFinite("readings", contract.step(1, false).readings);
                }),
                dynamicTest(
                        "draws from the given generator alone",
                        () -> assertThreadSafe(seed -> contract.step(seed, true).readings)),
                dynamicTest(
                        "has transition scores that average to zero",
                        () -> assertCentred(contract.step(1, true).scores)),
                dynamicTest(
                        "weighs readings by the law from which it draws them",
                        () -> assertCentred(contract.readingScores())),
                dynamicTest("weighs the first output when the others were not read", () -> {
                    Step step = contract.step(1, true);
                    double[] outputs = new double[step.readings.length];
                    Arrays.fill(outputs, Double.NaN);
                    outputs[0] = step.readings[0][0];
                    double[] logDensities = new double[LANES];
                    step.evaluator.weigh(contract.inputs(), outputs, step.particles, logDensities, step.scores);
                    assertFinite("a lane's log density of its own reading", new double[] {logDensities[0]});
                }));
    }

    private double[] inputs() {
        return model.variables().inputs().stream().mapToDouble(input -> 0.5).toArray();
    }

    private Step step(long seed, boolean scored) {
        Variables variables = model.variables();
        ParticleModel evaluator = model.particles(variables.nominal(), LANES, scored);
        RandomGenerator random = new Seed(seed).generator();
        double[][] start = new double[evaluator.rows()][LANES];
        double[][] scores = new double[scored ? variables.parameters().size() : 0][LANES];
        Step step = new Step(
                evaluator, copy(start), scores, new double[variables.outputs().size()][LANES]);
        evaluator.start(random, start, scores);
        evaluator.advance(inputs(), random, start, step.particles, scores);
        evaluator.observe(inputs(), random, step.particles, copy(step.readings), step.readings);
        return step;
    }

    /** Each lane's score for its own reading. */
    private double[][] readingScores() {
        Step step = step(1, true);
        double[][] own = copy(step.scores);
        for (int lane = 0; lane < LANES; lane++) {
            int reader = lane;
            double[] outputs = Stream.of(step.readings)
                    .mapToDouble(output -> output[reader])
                    .toArray();
            step.evaluator.weigh(inputs(), outputs, step.particles, new double[LANES], step.scores);
            for (int parameter = 0; parameter < own.length; parameter++) {
                own[parameter][lane] = step.scores[parameter][lane];
            }
        }
        return own;
    }

    /** E[∇ log p] = 0 under p; the error allows for lanes that are drawn in pairs. */
    private static void assertCentred(double[][] scores) {
        assertFinite("scores", scores);
        for (double[] score : scores) {
            double mean = Arrays.stream(score).average().orElseThrow();
            double spread = Math.sqrt(Arrays.stream(score)
                    .map(value -> Math.pow(value - mean, 2))
                    .average()
                    .orElseThrow());
            assertEquals(0, mean, SIGNIFICANT * spread / Math.sqrt(LANES / 2.0) + 1e-6, "the mean score");
        }
    }
}
