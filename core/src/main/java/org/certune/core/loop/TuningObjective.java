package org.certune.core.loop;

import org.certune.core.ExtensionPoint;

/** Turns the scenarios of one design into the numbers that the search sees. It has no say in the certificate. */
@ExtensionPoint(name = "objective", provider = TuningObjectiveProvider.class)
public interface TuningObjective {
    /** How many scenarios each evaluation runs. */
    int scenarios(Goal goal);

    /**
     * How many scenarios a design runs first: those that were hardest for an earlier design. Unless it then promises a
     * clear gain, it is scored as if the rest were no harder, which suits a score that looks at the worst scenarios. With
     * 0, or with {@link #freshScenarios}, every design runs them all.
     */
    default int screeningScenarios(Goal goal) {
        return 0;
    }

    /**
     * Whether each evaluation draws its own scenarios. The winner is then certified on those, and δ is multiplied by
     * the number of evaluations. Otherwise all evaluations share one set, and the winner is certified on a fresh one.
     */
    default boolean freshScenarios() {
        return false;
    }

    /**
     * The value to minimise given each scenario's {@code cost}, then one constraint for each of the goal's requirements,
     * then one for the scenarios that are not {@link Outcomes#sound}. A constraint holds when it is at most 0.
     */
    double[] score(Outcomes outcomes, Goal goal, double[] cost);
}
