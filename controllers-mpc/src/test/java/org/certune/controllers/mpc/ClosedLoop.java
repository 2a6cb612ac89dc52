package org.certune.controllers.mpc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Controller;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Reading;
import org.certune.core.loop.Status;

/** One controller on a hand-made plant. Every output has the same set point. */
final class ClosedLoop {
    /** {@code [time][signal]}, after one row of rest. */
    final List<double[]> past = new ArrayList<>();

    final List<Status> statuses = new ArrayList<>();

    private final HandMade truth;
    private final Controller controller;
    private final Reading reading;

    ClosedLoop(ControlLaw law, Plant plant, HandMade truth, double... rest) {
        this.truth = truth;
        controller = law.start(plant);
        reading = Reading.allocate(plant.signals(), law.preview());
        past.add(rest.clone());
        past.add(rest.clone());
    }

    ClosedLoop run(int steps, IntToDoubleFunction setpoint) {
        int outputs = reading.outputs().length;
        int firstDisturbance = truth.signals().ofDisturbance(0);
        for (int step = 0; step < steps; step++) {
            double[] now = past.get(past.size() - 1);
            System.arraycopy(now, 0, reading.outputs(), 0, outputs);
            System.arraycopy(now, firstDisturbance, reading.disturbances(), 0, now.length - firstDisturbance);
            for (int ahead = 0; ahead < reading.setpoints().length; ahead++) {
                Arrays.fill(reading.setpoints()[ahead], setpoint.applyAsDouble(statuses.size() + ahead));
            }
            double[] inputs = Arrays.copyOfRange(now, outputs, firstDisturbance);
            statuses.add(controller.step(reading, inputs));
            System.arraycopy(inputs, 0, now, outputs, inputs.length);
            truth.advance(past);
        }
        return this;
    }

    /** A signal from time 0 on. */
    double[] values(int signal) {
        return past.stream().skip(1).mapToDouble(row -> row[signal]).toArray();
    }

    double last(int signal) {
        return past.get(past.size() - 1)[signal];
    }
}
