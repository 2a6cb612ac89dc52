package org.certune.testkit;

import static org.certune.testkit.Checks.assertFinite;
import static org.certune.testkit.Checks.assertThreadSafe;
import static org.certune.testkit.Checks.dot;
import static org.certune.testkit.Checks.random;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.loop.BatchController;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Controller;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Reading;
import org.certune.core.loop.Readings;
import org.certune.core.loop.Status;
import org.junit.jupiter.api.DynamicTest;

/** The suite for {@link ControlLaw}. Controllers are fed made-up readings, so that the plant's gain does not matter. */
record ControllerContract(ControlLaw law, Plant plant) {
    private static final int STEPS = 30;
    private static final int LANES = 5;
    private static final int LINEAR_STEPS = 8;
    private static final double NUDGE = 1e-4;

    static Stream<DynamicTest> tests(ControlLaw law, Plant plant) {
        ControllerContract contract = new ControllerContract(law, plant);
        return Stream.of(
                dynamicTest(
                        "answers ordinary readings with finite inputs",
                        () -> assertFinite("inputs", contract.alone(0))),
                dynamicTest("carries nothing from one scenario to the next", () -> {
                    double[][] first = contract.alone(0);
                    contract.alone(1);
                    assertArrayEquals(first, contract.alone(0));
                }),
                dynamicTest("runs scenarios on several threads", () -> assertThreadSafe(contract::alone)),
                dynamicTest("gives a scenario the same inputs in a batch as alone", () -> {
                    double[][][] together = contract.together();
                    for (int lane = 0; lane < LANES; lane++) {
                        assertArrayEquals(contract.alone(lane), together[lane], "lane " + lane);
                    }
                }),
                dynamicTest("runs as its linear form says, if it has one", contract::followsLinearForm),
                dynamicTest("describes itself", () -> assertNotNull(law.describe(plant))));
    }

    /** The inputs of one scenario, {@code [step][input]}. */
    private double[][] alone(int scenario) {
        return run(STEPS, step -> reading(scenario, step), true);
    }

    private double[][] run(int steps, IntFunction<Reading> readings, boolean limited) {
        Controller controller = law.start(plant);
        double[] inputs = plant.limits().stream().mapToDouble(Interval::middle).toArray();
        double[][] applied = new double[steps][];
        for (int step = 0; step < steps; step++) {
            Reading reading = readings.apply(step);
            Status status = controller.step(reading, inputs);
            assertTrue(status != null && status != Status.FAILED, "step " + step + " ended in " + status);
            assertArrayEquals(readings.apply(step).outputs(), reading.outputs(), "the reading was changed");
            Arrays.setAll(inputs, input -> limited ? plant.limits().get(input).clamp(inputs[input]) : inputs[input]);
            applied[step] = inputs.clone();
        }
        return applied;
    }

    /** The robustness measures believe the linear form, so one that is wrong would give a false certificate. */
    private void followsLinearForm() {
        double[] point = new double[plant.signals().count()];
        Arrays.fill(point, 5);
        for (int input = 0; input < plant.limits().size(); input++) {
            point[plant.signals().ofInput(input)] = plant.limits().get(input).middle();
        }
        law.linear(plant, point).ifPresent(linear -> {
            double[][] departures =
                    random(1, LINEAR_STEPS, plant.signals().outputs().size(), -NUDGE, NUDGE);
            Arrays.fill(departures[0], 0);
            double[][] nudged = nearRest(departures);
            double[][] still = nearRest(new double[LINEAR_STEPS][departures[0].length]);
            double[] state = new double[linear.a().length];
            for (int step = 0; step < LINEAR_STEPS; step++) {
                double[] expected = combine(linear.c(), state, linear.d(), departures[step]);
                for (int input = 0; input < expected.length; input++) {
                    double tolerance = 0.01 * (Math.abs(expected[input]) + NUDGE);
                    assertEquals(expected[input], nudged[step][input] - still[step][input], tolerance, "step " + step);
                }
                state = combine(linear.a(), state, linear.b(), departures[step]);
            }
        });
    }

    /** The inputs, {@code [step][input]}, when the outputs depart so far from their set points. */
    private double[][] nearRest(double[][] departures) {
        return run(departures.length, step -> nearRest(departures[step]), false);
    }

    private Reading nearRest(double[] departure) {
        Reading reading = reading(0, 0);
        Arrays.setAll(reading.outputs(), output -> 5 + departure[output]);
        Arrays.fill(reading.disturbances(), 5);
        plant.tracked().forEach(output -> Stream.of(reading.setpoints()).forEach(ahead -> ahead[output] = 5));
        return reading;
    }

    private static double[] combine(double[][] onState, double[] state, double[][] onOutputs, double[] outputs) {
        return IntStream.range(0, onState.length)
                .mapToDouble(row -> dot(onState[row], state) + dot(onOutputs[row], outputs))
                .toArray();
    }

    /** The inputs of a batch, {@code [lane][step][input]}. */
    private double[][][] together() {
        BatchController batch = law.start(plant, LANES);
        Readings readings = Readings.allocate(plant.signals(), law.preview(), LANES);
        double[][] inputs = plant.limits().stream()
                .map(limit -> DoubleStream.generate(limit::middle).limit(LANES).toArray())
                .toArray(double[][]::new);
        double[][][] applied = new double[LANES][STEPS][inputs.length];
        for (int step = 0; step < STEPS; step++) {
            for (int lane = 0; lane < LANES; lane++) {
                readings.set(lane, reading(lane, step));
            }
            batch.step(readings, inputs, new Status[LANES]);
            for (int input = 0; input < inputs.length; input++) {
                for (int lane = 0; lane < LANES; lane++) {
                    inputs[input][lane] = plant.limits().get(input).clamp(inputs[input][lane]);
                    applied[lane][step][input] = inputs[input][lane];
                }
            }
        }
        return applied;
    }

    private Reading reading(int scenario, int step) {
        Reading reading = Reading.allocate(plant.signals(), law.preview());
        Arrays.setAll(reading.outputs(), output -> 5 + Math.sin(0.3 * step + scenario + output));
        Arrays.setAll(reading.disturbances(), disturbance -> 5 + Math.cos(0.2 * step + scenario + disturbance));
        for (int ahead = 0; ahead <= law.preview(); ahead++) {
            double setpoint = step + ahead < STEPS / 2 ? 5.5 : 4.5;
            Arrays.setAll(
                    reading.setpoints()[ahead], output -> plant.tracked().contains(output) ? setpoint : Double.NaN);
        }
        return reading;
    }
}
