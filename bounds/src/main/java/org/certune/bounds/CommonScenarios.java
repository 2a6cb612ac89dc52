package org.certune.bounds;

import java.util.OptionalInt;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.TuningObjective;
import org.certune.core.loop.TuningObjectiveProvider;

/**
 * A maximum is at the mercy of one freak scenario, so the search looks at high order statistics instead. It minimises the
 * cost that 1 − ε of scenarios keep to. Any further out, it would tune for the few plants with a fault that the log cannot rule out.
 */
@Help("Every design meets the same scenarios, and the winner is certified on fresh ones.")
public final class CommonScenarios implements TuningObjectiveProvider<CommonScenarios.Options> {
    /** The search allows this fraction of ε to be bad, so that its winner has room to spare in the certificate. */
    private static final double MARGIN = 0.2;

    /** By default there are enough scenarios for the margin to cover this many. */
    private static final int SET_ASIDE = 4;

    /** Half a batch. The default is a multiple of it, since a batch of one or two costs nearly as much. */
    private static final int LEAST_SCREENING = 8;

    /** By default screening runs this many times the scenarios that set the score, and no fewer than two batches. */
    private static final double SCREENING_ROOM = 1.3;

    private static final int USUAL_SCREENING = 32;

    public record Options(
            @Help("Scenarios in each evaluation; 20 / epsilon when left out.")
            OptionalInt scenarios,

            @Help(
                    "How many of the hardest scenarios a design runs first, and alone unless it promises a clear gain. With 0, every design runs them all; when left out, usually 32 to 48.")
            OptionalInt screening)
            implements TuningObjective {
        public Options {
            InputException.require(
                    screening.stream().allMatch(count -> count == 0 || count >= LEAST_SCREENING),
                    "screening",
                    "it must be 0, or at least " + LEAST_SCREENING);
            InputException.require(scenarios.orElse(1) >= 1, "scenarios", "there must be at least one scenario");
        }

        @Override
        public int scenarios(Goal goal) {
            return scenarios.orElse(
                    (int) Math.ceil(SET_ASIDE / MARGIN / goal.guarantee().epsilon()));
        }

        @Override
        public int screeningScenarios(Goal goal) {
            int decisive = 1
                    + share(1, goal, scenarios(goal))
                    + (1 + share(MARGIN, goal, scenarios(goal))) * goal.requirements().length;
            return screening.orElse(
                    Math.max(USUAL_SCREENING, (int) (SCREENING_ROOM * decisive) / LEAST_SCREENING * LEAST_SCREENING));
        }

        @Override
        public double[] score(Outcomes outcomes, Goal goal, double[] cost) {
            double kept = OrderStatistics.largest(cost, share(1, goal, outcomes.count()));
            return OrderStatistics.score(outcomes, goal, kept, share(MARGIN, goal, outcomes.count()));
        }
    }

    @Override
    public String id() {
        return "common-scenarios";
    }

    @Override
    public TuningObjective create(Options options) {
        return options;
    }

    /** How many scenarios make up a fraction of ε. */
    private static int share(double fraction, Goal goal, int scenarios) {
        return (int) (fraction * goal.guarantee().epsilon() * scenarios + 1e-9);
    }
}
