package org.certune.core.design;

import org.certune.core.ExtensionPoint;

/** Turns an information matrix into one number; larger is better. */
@FunctionalInterface
@ExtensionPoint(name = "design criterion", provider = DesignCriterionProvider.class)
public interface DesignCriterion {
    /**
     * A concave, increasing function of a positive definite matrix. The host's tolerances suit a logarithmic scale, on
     * which 0.01 is a small difference.
     *
     * @param parameters the values at which the information holds
     */
    double value(double[][] information, double[] parameters);
}
