package org.certune.bounds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Outcomes;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/**
 * Scores a design on few of its scenarios. All designs meet the same ones, one that is hard for a design is hard for its
 * like, and a high order statistic depends on the hardest alone. So the scenarios that were hardest for an earlier design
 * give a lower bound on each statistic, which is exact or nearly so close by. This steers the search only, and has no part
 * in a certificate.
 */
public final class HardScenarios {
    /** Scenarios that use less than this share of what they may of the log's margins are not hard on that account. */
    private static final double NEAR_THE_EDGE = 0.5;

    /** A cost is read further from the worst scenario than a requirement is, so it needs more of them. */
    private static final int TURNS_OF_A_COST = 4;

    private HardScenarios() {}

    /** The places of the {@code count} hardest: in turn the worst that is left by each cost, requirement and excursion. */
    public static List<Integer> of(Outcomes outcomes, Goal goal, List<double[]> costs, int count) {
        List<double[]> criteria = new ArrayList<>();
        costs.forEach(cost -> criteria.addAll(Collections.nCopies(TURNS_OF_A_COST, cost)));
        IntStream.of(goal.requirements()).forEach(m -> criteria.add(outcomes.values()[m]));
        if (OrderStatistics.largest(outcomes.excursions(), 0) > NEAR_THE_EDGE) {
            criteria.add(outcomes.excursions());
        }
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, outcomes.count()).boxed().toList());
        List<Integer> hardest = new ArrayList<>();
        while (hardest.size() < count && !left.isEmpty()) {
            double[] values = criteria.get(hardest.size() % criteria.size());
            Integer worst = Collections.max(left, Comparator.comparingDouble(place -> values[place]));
            left.remove(worst);
            hardest.add(worst);
        }
        return hardest;
    }

    /** All {@code count} scenarios, with these first. */
    public static List<Integer> first(List<Integer> hardest, int count) {
        return Stream.concat(hardest.stream(), IntStream.range(0, count).boxed())
                .distinct()
                .toList();
    }

    /** The outcomes of {@code count} scenarios, if those that did not run are as easy as the easiest that did. */
    public static Outcomes atBest(Outcomes hardest, int count) {
        int nearest = Statistics.argMin(hardest.count(), place -> hardest.excursions()[place]);
        int[] leftBy = Arrays.copyOf(hardest.leftBy(), count);
        Arrays.fill(leftBy, hardest.count(), count, leftBy[nearest]);
        boolean allFailed = IntStream.range(0, hardest.count()).allMatch(hardest::failed);
        return new Outcomes(
                Tabulate.rows(hardest.values(), values -> padded(values, count)),
                leftBy,
                padded(hardest.excursions(), count),
                hardest.steps(),
                hardest.movedInputs(),
                hardest.firstFailure(),
                hardest.shortfall() * (allFailed ? (double) count / hardest.count() : 1));
    }

    private static double[] padded(double[] values, int count) {
        double[] all = Arrays.copyOf(values, count);
        Arrays.fill(all, values.length, count, OrderStatistics.largest(values, values.length - 1));
        return all;
    }
}
