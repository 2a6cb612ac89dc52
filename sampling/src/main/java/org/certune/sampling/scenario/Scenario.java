package org.certune.sampling.scenario;

import java.util.List;

/**
 * All of one scenario but its plant. It serves one run, since its actuators move.
 *
 * @param rest each signal's value before time 0
 * @param setpoints {@code [output][step]}; NaN for an output with none
 * @param disturbances {@code [disturbance][step]}
 * @param loads {@code [signal][step]}, for the outputs and the inputs
 */
public record Scenario(
        double[] rest, double[][] setpoints, double[][] disturbances, double[][] loads, List<Actuator> actuators) {}
