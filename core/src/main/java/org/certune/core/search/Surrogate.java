package org.certune.core.search;

import org.certune.core.ExtensionPoint;

/** A probabilistic model of one response of a search: the objective, or a constraint. */
@ExtensionPoint(name = "surrogate model", provider = SurrogateProvider.class)
public interface Surrogate {
    /**
     * The same arguments give the same posterior.
     *
     * @param points at least one, with coordinates in or near [0, 1]; a choice has one coordinate per alternative
     * @param values finite, in or near [0, 1], and perhaps all equal
     * @param noisy whether a second evaluation of a point would give another value
     */
    Posterior fit(double[][] points, double[] values, boolean noisy);
}
