package org.certune.engine.control;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.certune.core.loop.BatchController;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Reading;
import org.certune.core.loop.Readings;
import org.certune.core.loop.Status;
import org.jspecify.annotations.Nullable;

/** The certified controller, one step at a time. Its inputs are always finite and within their limits. */
public final class LiveController {
    private static final long QUICK_STEP_NANOS = 300_000;
    private static final int QUICK_STEPS = 50;
    private static final long LONGEST_WARM_UP_NANOS = 2_000_000_000L;

    private final ControlLaw law;
    private final double[] typical;
    private final Plant plant;
    private final double[] resting;
    private final Readings readings;
    private final Status[] status = new Status[1];
    private double[] inputs;
    private @Nullable BatchController controller;

    LiveController(ControlLaw law, Plant plant, double[] resting, double[] typical) {
        this.typical = typical;
        this.law = law;
        this.plant = plant;
        this.resting = resting;
        this.readings = Readings.allocate(plant.signals(), law.preview(), 1);
        this.inputs = resting.clone();
    }

    public Plant plant() {
        return plant;
    }

    /** How many steps of future set points a reading holds. */
    public int preview() {
        return law.preview();
    }

    /** What to apply now. */
    public double[] inputs() {
        return inputs.clone();
    }

    /**
     * Rehearses steps until they are quick, then resets. Vector code is a hundred times slower until it has been
     * compiled, and the plant should not have to wait for that.
     */
    public void warmUp() {
        Reading reading = Reading.allocate(plant.signals(), law.preview());
        Arrays.setAll(reading.outputs(), output -> typical[output]);
        Arrays.setAll(reading.disturbances(), d -> typical[plant.signals().ofDisturbance(d)]);
        Arrays.fill(reading.setpoints(), reading.outputs());
        long end = System.nanoTime() + LONGEST_WARM_UP_NANOS;
        for (int quick = 0; quick < QUICK_STEPS && System.nanoTime() < end; ) {
            long start = System.nanoTime();
            step(reading);
            quick = System.nanoTime() - start < QUICK_STEP_NANOS ? quick + 1 : 0;
        }
        reset();
    }

    /** Starts again from rest. */
    public void reset() {
        controller = null;
        inputs = resting.clone();
    }

    /** Carries on from inputs that something else has set, such as an operator. */
    public void follow(double[] actual) {
        Arrays.setAll(inputs, input -> plant.limits().get(input).clamp(actual[input]));
    }

    /** Takes one step. Where it cannot, the inputs hold, the controller restarts from them, and the cause is returned. */
    public Optional<String> step(Reading reading) {
        readings.set(0, reading);
        double[][] requested =
                DoubleStream.of(inputs).mapToObj(input -> new double[] {input}).toArray(double[][]::new);
        status[0] = Status.FAILED;
        try {
            controller = controller == null ? law.start(plant, 1) : controller;
            controller.step(readings, requested, status);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
            return hold("the controller threw " + thrown);
        }
        if (status[0] == null
                || status[0] == Status.FAILED
                || !Stream.of(requested).allMatch(lane -> Double.isFinite(lane[0]))) {
            return hold("the controller found no answer");
        }
        Arrays.setAll(inputs, input -> plant.limits().get(input).clamp(requested[input][0]));
        return Optional.empty();
    }

    private Optional<String> hold(String cause) {
        controller = null;
        return Optional.of(cause);
    }
}
