package org.certune.bounds;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Outcomes;

/** Statistics of scenarios in which a failure is +∞. */
public final class OrderStatistics {
    private OrderStatistics() {}

    /** The largest value once the {@code skipped} largest are set aside. */
    static double largest(double[] values, int skipped) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[sorted.length - 1 - skipped];
    }

    /**
     * Scores a design for the search by setting aside {@code skipped} scenarios. The requirements share that allowance,
     * since the certificate counts a scenario as bad if it breaks any of them: each has an equal part, or all that the others
     * leave.
     */
    static double[] score(Outcomes outcomes, Goal goal, double cost, int skipped) {
        int[] requirements = goal.requirements();
        double[] score = new double[requirements.length + 2];
        score[0] = cost;
        long[] breaches = IntStream.of(requirements)
                .mapToLong(m -> Arrays.stream(outcomes.values()[m])
                        .filter(value -> value > goal.limits()[m])
                        .count())
                .toArray();
        for (int i = 0; i < requirements.length; i++) {
            int m = requirements[i];
            long left = skipped - (Arrays.stream(breaches).sum() - breaches[i]);
            score[i + 1] = largest(outcomes.values()[m], (int) Math.max(skipped / requirements.length, left))
                    - goal.limits()[m];
        }
        score[score.length - 1] = unsoundness(outcomes, requirements.length == 0 ? skipped : skipped / 2);
        return score;
    }

    /**
     * Above 0 where more than {@code allowed} scenarios fail or leave the data. It is the logarithm of (1 + r) / 2, where r
     * is the share that is used of the allowance for failures, or of that for excursions, so that a search sees the edge
     * coming. Where every design fails, how far they fall short is all that can steer it.
     */
    private static double unsoundness(Outcomes outcomes, int allowed) {
        double[] excursions = IntStream.range(0, outcomes.count())
                .filter(scenario -> !outcomes.failed(scenario))
                .mapToDouble(scenario -> outcomes.excursions()[scenario])
                .toArray();
        int failed = outcomes.count() - excursions.length;
        double used = failed > allowed
                ? (failed + outcomes.shortfall()) / (allowed + 0.5)
                : Math.max(failed / (allowed + 0.5), largest(excursions, allowed - failed));
        return Math.log((1 + used) / 2);
    }
}
