package org.certune.emulator.model;

/**
 * What the function does not explain of one output, in the log's units.
 *
 * @param sensorSd white noise on the reading, which reaches the plant only through a controller
 * @param processSd white noise on each step of the plant itself
 * @param driftKickSd the innovation of an unmeasured first-order load, which also acts on each step
 * @param driftSteps that load's time constant
 */
public record Noise(double sensorSd, double processSd, double driftKickSd, double driftSteps) {
    /** The share of the load that lasts from one step to the next. */
    public double driftMemory() {
        return Math.exp(-1 / driftSteps);
    }

    /** The load's standard deviation in the long run. */
    public double driftSd() {
        return driftKickSd / Math.sqrt(-Math.expm1(-2 / driftSteps));
    }
}
