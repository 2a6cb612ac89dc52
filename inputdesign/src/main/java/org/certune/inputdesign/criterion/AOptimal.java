package org.certune.inputdesign.criterion;

import org.certune.core.Help;
import org.certune.core.design.DesignCriterion;
import org.certune.core.design.DesignCriterionProvider;
import org.certune.numerics.Statistics;

/** Supplies {@code criterion: a-optimal}. */
@Help("-ln trace(inverse of I): the smallest sum of the parameters' variances.")
public final class AOptimal implements DesignCriterionProvider<ErrorScaling> {
    @Override
    public String id() {
        return "a-optimal";
    }

    @Override
    public DesignCriterion create(ErrorScaling scaling) {
        return (information, parameters) -> scaling.covariance(information, parameters)
                .map(covariance -> -Math.log(Statistics.sum(covariance.length, j -> covariance[j][j])))
                .orElse(Double.NEGATIVE_INFINITY);
    }
}
