package org.certune.emulator.model;

import java.util.Map;
import org.certune.systems.identify.IdentificationPolicy;

/**
 * How plants are drawn.
 *
 * @param truncation the most standard deviations in one draw of an exact sample path
 * @param gainError the standard deviation of the logarithm of a factor on each input's moves, in noisy runs
 * @param transitions how many steps were learnt from, which says how well the sizes of the noises are known
 * @param bursts by output, where its process noise is not steady
 */
public record Sampling(double truncation, double gainError, int transitions, Map<Integer, ProcessBursts> bursts) {
    public Sampling(double truncation, double gainError, int transitions) {
        this(truncation, gainError, transitions, Map.of());
    }

    /** The standard deviation of the logarithm of a factor on the noises. */
    double noiseError() {
        return Math.hypot(IdentificationPolicy.NOISE_ERROR, 1 / Math.sqrt(transitions));
    }

    /** The same for a first-order load's time constant, whose pole a has a variance of (1 − a²) / transitions. */
    double lagError(double steps) {
        return Math.sqrt(2 * steps / transitions);
    }
}
