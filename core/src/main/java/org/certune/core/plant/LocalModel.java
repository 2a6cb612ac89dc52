package org.certune.core.plant;

import java.util.Arrays;

/**
 * One plant near a point at which every signal has stood still, without noise.
 *
 * @param next each output one step on; the point is a steady state where these are its outputs
 * @param slopes {@code [output][signal][lag]}: how that next value moves with a signal's value {@code lag} steps ago
 */
public record LocalModel(double[] next, double[][][] slopes) {
    /** How the next value of {@code output} moves when {@code signal} has been higher all along. */
    public double lastingSlope(int output, int signal) {
        return Arrays.stream(slopes[output][signal]).sum();
    }
}
