package org.certune.core.loop;

import java.util.List;
import org.certune.core.plant.Signals;

/** Runs one-scenario controllers as a batch. */
final class LaneByLane implements BatchController {
    private final List<Controller> controllers;
    private final Reading reading;
    private final double[] laneInputs;

    LaneByLane(Signals signals, int preview, List<Controller> controllers) {
        this.controllers = controllers;
        this.reading = Reading.allocate(signals, preview);
        this.laneInputs = new double[signals.inputs().size()];
    }

    @Override
    public void step(Readings readings, double[][] inputs, Status[] statuses) {
        for (int lane = 0; lane < controllers.size(); lane++) {
            readings.get(lane, reading);
            Lanes.get(inputs, lane, laneInputs);
            statuses[lane] = controllers.get(lane).step(reading, laneInputs);
            Lanes.set(inputs, lane, laneInputs);
        }
    }
}
