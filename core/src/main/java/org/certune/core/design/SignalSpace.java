package org.certune.core.design;

import java.util.List;

/** Signals that are indexed by the points of a unit cube. Several threads call it at once. */
public interface SignalSpace {
    /** The name of each coordinate; there is at least one. */
    List<String> coordinates();

    /** Points worth trying first; there is at least one. */
    List<double[]> starts();

    /** The signal at {@code point}, as {@code [input][step]}; the same point gives the same signal. */
    double[][] signal(double[] point);

    /** The signal at {@code point}, in a sentence. */
    String describe(double[] point);
}
