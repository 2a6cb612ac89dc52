package org.certune.bounds;

import org.certune.core.Help;
import org.certune.core.NoOptions;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.TuningObjective;
import org.certune.core.loop.TuningObjectiveProvider;

/** The scheme of Paulson, Shao and Mesbah. */
@Help("As published: the worst of fresh scenarios at every evaluation. Delta grows with the number of evaluations.")
public final class FreshScenarios implements TuningObjectiveProvider<NoOptions>, TuningObjective {
    @Override
    public String id() {
        return "fresh-scenarios";
    }

    @Override
    public TuningObjective create(NoOptions options) {
        return this;
    }

    @Override
    public int scenarios(Goal goal) {
        return CertificatePlan.leastScenarios(goal);
    }

    @Override
    public boolean freshScenarios() {
        return true;
    }

    @Override
    public double[] score(Outcomes outcomes, Goal goal, double[] cost) {
        return OrderStatistics.score(outcomes, goal, OrderStatistics.largest(cost, 0), 0);
    }
}
