package org.certune.core.loop;

/** A control law that is written for batches. A lane's inputs must not depend on the other lanes. */
public interface BatchControlLaw extends ControlLaw {
    @Override
    BatchController start(Plant plant, int lanes);

    @Override
    default Controller start(Plant plant) {
        BatchController batch = start(plant, 1);
        Readings readings = Readings.allocate(plant.signals(), preview(), 1);
        double[][] lane = new double[plant.limits().size()][1];
        Status[] status = new Status[1];
        return (reading, inputs) -> {
            readings.set(0, reading);
            Lanes.set(lane, 0, inputs);
            batch.step(readings, lane, status);
            Lanes.get(lane, 0, inputs);
            return status[0];
        };
    }
}
