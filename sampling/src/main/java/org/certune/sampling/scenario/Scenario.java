package org.certune.sampling.scenario;

/**
 * All of one scenario but its plant.
 *
 * @param rest each signal's value before time 0
 * @param setpoints {@code [output][step]}; NaN for an output with none
 * @param disturbances {@code [disturbance][step]}
 */
public record Scenario(double[] rest, double[][] setpoints, double[][] disturbances) {}
