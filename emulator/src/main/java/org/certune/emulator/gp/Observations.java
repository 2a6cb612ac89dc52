package org.certune.emulator.gp;

/**
 * What a Gaussian process is conditioned on.
 *
 * @param points {@code [coordinate][point]}
 * @param knownNoise each target's own noise variance, to which the common noise is added
 */
public record Observations(double[][] points, double[] targets, double[] knownNoise) {
    /** Targets with only the common noise. */
    public static Observations of(double[][] points, double[] targets) {
        return new Observations(points, targets, new double[targets.length]);
    }

    public int count() {
        return targets.length;
    }

    public int dimensions() {
        return points.length;
    }
}
