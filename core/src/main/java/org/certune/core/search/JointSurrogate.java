package org.certune.core.search;

/** A surrogate that also knows how the values at different points vary together. */
public interface JointSurrogate extends Surrogate {
    @Override
    JointPosterior fit(double[][] points, double[] values, boolean noisy);
}
