package org.certune.core.loop;

import java.util.List;

/**
 * One finished closed loop of T steps. Measures read it and must not change it.
 *
 * @param values {@code [signal][0..T]}. Outputs are as the sensors read them. Inputs and disturbances at k act from k
 *     to k + 1, and their value at T repeats the one before
 * @param setpoints {@code [output][0..T]}; NaN for an output with none
 * @param rest where each signal rested before time 0
 * @param linear the loop at each set point that it held and at the ends of each disturbance's course,
 *     for a measure that {@link Measure#linearizes}
 */
public record Trajectory(double[][] values, double[][] setpoints, double[] rest, List<LinearLoop> linear) {
    public Trajectory(double[][] values, double[][] setpoints, double[] rest) {
        this(values, setpoints, rest, List.of());
    }

    public int steps() {
        return values[0].length - 1;
    }
}
