package org.certune.core.loop;

import org.certune.core.plant.Signals;

/** A batch of {@link Reading}: the same arrays, each with the lane as its last index. */
public record Readings(double[][] outputs, double[][] disturbances, double[][][] setpoints) {
    public static Readings allocate(Signals signals, int preview, int lanes) {
        int outputs = signals.outputs().size();
        return new Readings(
                new double[outputs][lanes],
                new double[signals.disturbances().size()][lanes],
                new double[preview + 1][outputs][lanes]);
    }

    /** Copies one lane out. */
    public void get(int lane, Reading reading) {
        Lanes.get(outputs, lane, reading.outputs());
        Lanes.get(disturbances, lane, reading.disturbances());
        for (int ahead = 0; ahead < setpoints.length; ahead++) {
            Lanes.get(setpoints[ahead], lane, reading.setpoints()[ahead]);
        }
    }

    /** Copies one lane in. */
    public void set(int lane, Reading reading) {
        Lanes.set(outputs, lane, reading.outputs());
        Lanes.set(disturbances, lane, reading.disturbances());
        for (int ahead = 0; ahead < setpoints.length; ahead++) {
            Lanes.set(setpoints[ahead], lane, reading.setpoints()[ahead]);
        }
    }
}
