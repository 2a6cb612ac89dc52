package org.certune.bounds;

import java.util.Optional;
import org.certune.core.InputException;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Guarantee;
import org.certune.core.loop.Outcomes;
import org.certune.numerics.Tabulate;

/**
 * The counts behind a certificate, all fixed before any scenario is drawn. Cutting r of Tukey's statistically
 * equivalent blocks off N scenarios leaves more than ε outside with probability at most BinomialCdf(r − 1; N, ε). The
 * bad scenarios take {@code allowedBad} blocks, and each measure with no limit takes {@code skipped + 1}. The bad ones
 * count as the largest values of the first such measure; where there is none, they take one more block.
 *
 * @param skipped how many of the largest values lie above the level of a measure with no limit
 */
public record CertificatePlan(Goal goal, int scenarios, int allowedBad, int skipped) {
    /** A winner sits on the edge of its requirements, so the least N, which allows no bad scenario, would refuse it. */
    private static final int TIMES_THE_LEAST = 8;

    /** The share of the blocks that goes to tightening levels; the rest is room for bad scenarios. */
    private static final double SHARE_FOR_LEVELS = 0.3;

    /** The fewest scenarios on which the goal is certified: those that make the maxima of its measures joint levels. */
    public static int leastScenarios(Goal goal) {
        return SampleSize.least(goal.guarantee(), goal.limits().length);
    }

    /** The number of scenarios used unless the user gives one. The requirements share their blocks, so they count once. */
    public static long usualScenarios(Goal goal) {
        long roomy =
                isUnion(goal) ? 0 : (long) TIMES_THE_LEAST * SampleSize.least(goal.guarantee(), unlimited(goal) + 1);
        return Math.max(leastScenarios(goal), roomy);
    }

    /** Spends the blocks that {@code scenarios} pay for. The union bound has none to spare. */
    public static CertificatePlan of(Goal goal, int scenarios) {
        CertificatePlan maxima = ofMaxima(goal, scenarios);
        if (isUnion(goal)) {
            return maxima;
        }
        int unlimited = unlimited(goal);
        int blocks = SampleSize.blocks(goal.guarantee(), scenarios);
        int each = unlimited == 0 ? 1 : Math.max(1, (int) (SHARE_FOR_LEVELS * blocks / unlimited));
        return new CertificatePlan(goal, scenarios, blocks - Math.max(1, unlimited * each), each - 1);
    }

    /** The published rule: no scenario may be bad, and each level is a maximum. */
    public static CertificatePlan ofMaxima(Goal goal, int scenarios) {
        int least = leastScenarios(goal);
        InputException.require(
                scenarios >= least,
                scenarios + " scenarios are too few for this guarantee, which needs at least " + least);
        return new CertificatePlan(goal, scenarios, 0, 0);
    }

    /** The joint levels, one for each measure, or empty where too many scenarios are bad. */
    public Optional<double[]> levels(Outcomes outcomes) {
        if (outcomes.count() != scenarios) {
            throw new IllegalStateException("planned for " + scenarios + " scenarios but got " + outcomes.count());
        }
        int[] good = Tabulate.indices(scenarios, scenario -> !goal.bad(outcomes, scenario));
        if (scenarios - good.length > allowedBad) {
            return Optional.empty();
        }
        double[] levels = goal.limits().clone();
        for (int m = 0; m < levels.length; m++) {
            if (!Double.isFinite(levels[m])) {
                double[] values = outcomes.values()[m];
                levels[m] = OrderStatistics.largest(Tabulate.values(good, i -> values[i]), skipped);
            }
        }
        return Optional.of(levels);
    }

    /** Whether this many bad scenarios among fewer than were planned are in proportion to those that are allowed. */
    public boolean tolerates(long bad, int among) {
        return bad * scenarios <= (long) allowedBad * among;
    }

    private static int unlimited(Goal goal) {
        return goal.limits().length - goal.requirements().length;
    }

    private static boolean isUnion(Goal goal) {
        return goal.guarantee().bound() == Guarantee.Bound.UNION;
    }
}
