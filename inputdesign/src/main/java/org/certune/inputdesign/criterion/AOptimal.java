package org.certune.inputdesign.criterion;

import java.util.Arrays;
import org.certune.core.Help;
import org.certune.core.design.DesignCriterion;
import org.certune.core.design.DesignCriterionProvider;

/** Supplies {@code criterion: a-optimal}. */
@Help("-ln trace(inverse of I): the smallest sum of the parameters' variances.")
public final class AOptimal implements DesignCriterionProvider<Scaling> {
    @Override
    public String id() {
        return "a-optimal";
    }

    @Override
    public Class<Scaling> options() {
        return Scaling.class;
    }

    @Override
    public DesignCriterion create(Scaling scaling) {
        return (information, parameters) -> -Math.log(Arrays.stream(scaling.eigenvalues(information, parameters))
                .map(value -> 1 / value)
                .sum());
    }
}
