package org.certune.core.search;

/** What a surrogate believes about a response. It serves one thread. */
public interface Posterior {
    /** The law of the response at {@code point}, without noise, on the scale of {@link #warp}. */
    Prediction predict(double[] point);

    /** The increasing map from any value of the response to the scale on which it is modelled. */
    default double warp(double value) {
        return value;
    }
}
