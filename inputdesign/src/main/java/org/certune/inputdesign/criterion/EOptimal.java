package org.certune.inputdesign.criterion;

import org.certune.core.Help;
import org.certune.core.design.DesignCriterion;
import org.certune.core.design.DesignCriterionProvider;

/** Supplies {@code criterion: e-optimal}. */
@Help("ln of the least eigenvalue of I: the smallest variance in the worst direction.")
public final class EOptimal implements DesignCriterionProvider<Scaling> {
    @Override
    public String id() {
        return "e-optimal";
    }

    @Override
    public Class<Scaling> options() {
        return Scaling.class;
    }

    @Override
    public DesignCriterion create(Scaling scaling) {
        return (information, parameters) -> Math.log(scaling.eigenvalues(information, parameters)[0]);
    }
}
