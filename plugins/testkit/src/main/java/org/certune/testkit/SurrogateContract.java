package org.certune.testkit;

import static org.certune.testkit.Checks.assertFinite;
import static org.certune.testkit.Checks.random;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.certune.core.search.JointPosterior;
import org.certune.core.search.Posterior;
import org.certune.core.search.Prediction;
import org.certune.core.search.Surrogate;
import org.junit.jupiter.api.DynamicTest;

/** The suite for {@link Surrogate}. */
final class SurrogateContract {
    private static final double[] LOW = {0.1, 0.2};
    private static final double[] HIGH = {0.9, 0.8};

    private SurrogateContract() {}

    static Stream<DynamicTest> tests(Surrogate surrogate) {
        double[][] points = random(1, 16, 2, 0, 1);
        double[] values = Stream.of(points)
                .mapToDouble(point -> (point[0] + point[1] * point[1]) / 2)
                .toArray();
        return Stream.of(
                dynamicTest("learns a smooth response", () -> {
                    Posterior posterior = surrogate.fit(points, values, false);
                    assertTrue(posterior.warp(0.3) < posterior.warp(0.5), "the warp must increase");
                    assertTrue(valid(posterior, LOW).mean() < posterior.warp(0.3), "0.07 is predicted too high");
                    assertTrue(valid(posterior, HIGH).mean() > posterior.warp(0.5), "0.77 is predicted too low");
                }),
                dynamicTest(
                        "gives the same posterior for the same data",
                        () -> assertEquals(
                                valid(surrogate.fit(points, values, true), LOW),
                                valid(surrogate.fit(points, values, true), LOW))),
                dynamicTest("copes with one point, equal values and a repeated point", () -> {
                    valid(surrogate.fit(new double[][] {LOW}, new double[] {0.5}, false), LOW);
                    valid(surrogate.fit(points, new double[points.length], false), HIGH);
                    valid(surrogate.fit(new double[][] {LOW, LOW, HIGH}, new double[] {0, 0.1, 1}, false), LOW);
                }),
                dynamicTest("has symmetric covariances, if any", () -> {
                    if (surrogate.fit(points, values, true) instanceof JointPosterior joint) {
                        Function<double[], double[]> covariance = joint.covarianceWith(List.of(LOW, HIGH));
                        double variance = Math.pow(joint.predict(LOW).scale(), 2);
                        assertEquals(variance, covariance.apply(LOW)[0], 1e-3 * variance + 1e-9);
                        assertEquals(covariance.apply(LOW)[1], covariance.apply(HIGH)[0], 1e-3 * variance + 1e-9);
                    }
                }));
    }

    private static Prediction valid(Posterior posterior, double[] point) {
        Prediction prediction = posterior.predict(point);
        assertFinite("the mean and scale", new double[] {prediction.mean(), prediction.scale()});
        assertTrue(prediction.scale() > 0 && prediction.degreesOfFreedom() > 1, prediction.toString());
        return prediction;
    }
}
