package org.certune.emulator.model;

/**
 * How plants are drawn.
 *
 * @param truncation the most standard deviations in one draw of an exact sample path
 * @param gainError the standard deviation of the logarithm of a factor on each input's moves, in noisy runs
 * @param transitions how many steps were learnt from, which says how well the sizes of the noises are known
 */
public record Sampling(double truncation, double gainError, int transitions) {
    /** The error of a noise's size that no length of log removes, since real noise is not quite Gaussian or steady. */
    private static final double NOISE_ERROR = 0.1;

    /** The standard deviation of the logarithm of a factor on the noises. */
    double noiseError() {
        return Math.hypot(NOISE_ERROR, 1 / Math.sqrt(transitions));
    }
}
