package org.certune.bounds;

import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Outcomes;
import org.certune.numerics.Statistics;

/**
 * The share of the drawn plants that each keep a promise in at least 1 − ε of their own runs. A certificate pools plants
 * and runs, but the user has one plant.
 *
 * <p>Let p be the share of a plant's runs that break the promise, and q = E[p] that of the certifying scenarios. The
 * plant of a broken scenario is drawn in proportion to p, so P(p > ε) = q·E[1(p > ε)/p | broken], and only those plants
 * need to run again. With p taken over a plant's runs, the broken one included, the estimate is unbiased for the share
 * of plants that break over ε of so many runs.
 *
 * @param share an estimate, good to a few hundredths
 * @param plants how many plants ran again
 * @param runs on how many runs each was judged
 */
public record PlantShare(double share, int plants, int runs) {
    private static final int MOST_PLANTS = 12;
    /** A plant has as many runs as allow it to break this many. */
    private static final int BREAKS_ALLOWED = 4;

    /** Runs new scenarios on the plants of earlier ones. */
    @FunctionalInterface
    public interface Reruns {
        /** Run n of {@code count} is on the plant of scenario {@code scenarios[n % scenarios.size()]}. */
        Outcomes run(List<Integer> scenarios, int count);
    }

    /** {@code promise} has the certified levels as its limits. */
    public static PlantShare estimate(Goal promise, Outcomes certifying, Reruns reruns) {
        int runs = (int) Math.ceil(BREAKS_ALLOWED / promise.guarantee().epsilon() - 1e-9);
        List<Integer> broken = IntStream.range(0, certifying.count())
                .filter(s -> promise.bad(certifying, s))
                .boxed()
                .toList();
        if (broken.isEmpty()) {
            return new PlantShare(1, 0, runs);
        }
        // No more than about as many runs as the certificate had.
        int plants = Math.min(broken.size(), Math.max(1, Math.min(MOST_PLANTS, certifying.count() / runs)));
        Outcomes again = reruns.run(broken.subList(0, plants), plants * (runs - 1));
        double weight = IntStream.range(0, plants)
                        .mapToLong(plant ->
                                1 + Statistics.count(runs - 1, run -> promise.bad(again, run * plants + plant)))
                        .mapToDouble(breaks -> breaks > BREAKS_ALLOWED ? (double) runs / breaks : 0)
                        .sum()
                / plants;
        return new PlantShare(Math.max(0, 1 - weight * broken.size() / certifying.count()), plants, runs);
    }
}
