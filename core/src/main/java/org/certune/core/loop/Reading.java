package org.certune.core.loop;

import org.certune.core.plant.Signals;

/**
 * What a controller sees at one step. The arrays are reused, so copy what must be kept.
 *
 * @param setpoints {@code [steps ahead][output]}, from 0 to {@link ControlLaw#preview}; NaN for an output with none
 */
public record Reading(double[] outputs, double[] disturbances, double[][] setpoints) {
    public static Reading allocate(Signals signals, int preview) {
        int outputs = signals.outputs().size();
        return new Reading(
                new double[outputs], new double[signals.disturbances().size()], new double[preview + 1][outputs]);
    }

    /** The present set point of an output. */
    public double setpoint(int output) {
        return setpoints[0][output];
    }
}
