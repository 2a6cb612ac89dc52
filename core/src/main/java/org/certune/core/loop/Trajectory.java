package org.certune.core.loop;

/**
 * One finished closed loop of T steps. Measures read it and must not change it.
 *
 * @param values {@code [signal][0..T]}. Outputs are as the sensors read them. Inputs and disturbances at k act from k
 *     to k + 1, and their value at T repeats the one before
 * @param setpoints {@code [output][0..T]}; NaN for an output with none
 * @param rest where each signal rested before time 0
 */
public record Trajectory(double[][] values, double[][] setpoints, double[] rest) {
    public int steps() {
        return values[0].length - 1;
    }
}
