package org.certune.core.search;

import java.util.List;
import java.util.function.Function;

/** A posterior whose values are jointly normal or jointly Student-t, with squared scales as its covariances. */
public interface JointPosterior extends Posterior {
    /** Gives, for any point, the covariance of its value with the value at each of {@code others}. */
    Function<double[], double[]> covarianceWith(List<double[]> others);

    /** The squared scale of the noise in one evaluation. */
    double noiseVariance();
}
