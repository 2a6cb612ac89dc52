package org.certune.sampling;

import java.util.Map;
import org.certune.sampling.scenario.Scenarios;

/**
 * One test that every scenario includes, such as a set-point step or a load.
 *
 * @param measures those that look at this case, by their place among all the measures
 * @param linearized whether one of them needs the loop's linear form
 */
public record Case(String name, Scenarios scenarios, Map<Integer, OrientedMeasure> measures, boolean linearized) {
    /** The same scenarios with no measure, for their trajectories alone. */
    public Case unmeasured(boolean withLinearForm) {
        return new Case(name, scenarios, Map.of(), withLinearForm);
    }
}
