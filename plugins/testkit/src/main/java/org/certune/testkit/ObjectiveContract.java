package org.certune.testkit;

import static org.certune.testkit.Checks.random;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Guarantee;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Status;
import org.certune.core.loop.TuningObjective;
import org.junit.jupiter.api.DynamicTest;

/** The suite for {@link TuningObjective}, on a goal with one measure to minimise and one that must be at most 1. */
record ObjectiveContract(TuningObjective objective) {
    private static final Goal GOAL =
            new Goal(new double[] {Double.POSITIVE_INFINITY, 1}, new Guarantee(0.1, 1e-4, Guarantee.Bound.BINOMIAL));

    static Stream<DynamicTest> tests(TuningObjective objective) {
        ObjectiveContract contract = new ObjectiveContract(objective);
        return Stream.of(
                dynamicTest("asks for scenarios", () -> assertTrue(objective.scenarios(GOAL) > 0)),
                dynamicTest("finds a loop that is always within its limit feasible", () -> {
                    double[] score = contract.score(0, 0, Outcomes.STAYED);
                    assertEquals(3, score.length, "the objective, the requirement and soundness");
                    assertTrue(score[1] <= 0 && score[2] <= 0, Arrays.toString(score));
                }),
                dynamicTest(
                        "prefers a smaller measure",
                        () -> assertTrue(
                                contract.score(0, 0, Outcomes.STAYED)[0] < contract.score(1, 0, Outcomes.STAYED)[0])),
                dynamicTest(
                        "finds a broken requirement", () -> assertFalse(contract.score(0, 2, Outcomes.STAYED)[1] <= 0)),
                dynamicTest("finds scenarios that fail or leave the data", () -> {
                    assertFalse(contract.score(0, 0, 0)[2] <= 0);
                    assertFalse(contract.score(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Outcomes.STAYED)[2]
                            <= 0);
                }));
    }

    private double[] score(double minimized, double limited, int leftBy) {
        int count = objective.scenarios(GOAL);
        double[] scatter = random(1, 1, count, 0, 0.1)[0];
        double[][] values = DoubleStream.of(minimized, limited)
                .mapToObj(level ->
                        Arrays.stream(scatter).map(offset -> level + offset).toArray())
                .toArray(double[][]::new);
        int[] left = IntStream.generate(() -> leftBy).limit(count).toArray();
        return objective.score(
                new Outcomes(values, left, new long[Status.values().length], Set.of(), Optional.empty()),
                GOAL,
                values[0]);
    }
}
