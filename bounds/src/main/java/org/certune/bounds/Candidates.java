package org.certune.bounds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.certune.core.search.Trial;
import org.certune.numerics.Pareto;
import org.certune.numerics.Tabulate;

/** The designs that a search puts up for a certificate, in the order in which they are tried. */
public final class Candidates {
    /** δ is split this many ways beforehand. */
    public static final int MOST = 4;

    /** The same for a trade-off, whose certification ends once its front has {@link #FRONT_POINTS}. */
    public static final int MOST_OF_FRONT = 16;

    public static final int FRONT_POINTS = 7;

    /** The room that the first two fallbacks have beyond the winner's. */
    private static final double LITTLE_ROOM = 0.01;

    private static final double CLEAR_ROOM = 0.05;

    /** A difference in cost, as a share, that an engineer would not retune for. */
    private static final double SLIGHT = 0.03;

    private Candidates() {}

    /**
     * The feasible trials in layers: their front, the front of the others, and so on. A front's compromise and the best in
     * each objective come first, and then whichever adds most to the volume that is covered.
     */
    public static List<Integer> ofFront(List<Trial> trials) {
        Function<Integer, double[]> costs = index -> trials.get(index).costs();
        List<Integer> left = new ArrayList<>(IntStream.range(0, trials.size())
                .filter(index -> trials.get(index).feasible())
                .boxed()
                .toList());
        List<Integer> candidates = new ArrayList<>();
        while (!left.isEmpty() && candidates.size() < MOST_OF_FRONT) {
            List<Integer> layer = Pareto.front(left, costs);
            spreadOut(layer.stream().map(costs).toList(), MOST_OF_FRONT - candidates.size())
                    .forEach(place -> candidates.add(layer.get(place)));
            left.removeIf(
                    index -> layer.stream().anyMatch(taken -> Arrays.equals(costs.apply(taken), costs.apply(index))));
        }
        return candidates;
    }

    private static List<Integer> spreadOut(List<double[]> front, int most) {
        List<Integer> places = IntStream.range(0, front.size()).boxed().toList();
        double[] reference = Pareto.reference(front);
        Set<Integer> order = new LinkedHashSet<>(List.of(Pareto.compromise(front, place -> true)));
        IntStream.range(0, reference.length)
                .forEach(j ->
                        order.add(Collections.min(places, Comparator.comparingDouble(place -> front.get(place)[j]))));
        while (order.size() < Math.min(most, front.size())) {
            List<Pareto.Box> open =
                    Pareto.uncovered(order.stream().map(front::get).toList(), reference);
            order.add(places.stream()
                    .filter(place -> !order.contains(place))
                    .max(Comparator.comparingDouble(place -> Pareto.covered(front.get(place), open)))
                    .orElseThrow());
        }
        return order.stream().limit(most).toList();
    }

    /**
     * The winner, then fallbacks with more room to the requirements. The winner lies at their edge and mostly fails by
     * little, so first comes the best with a little more room, then the best with clearly more, then the best with
     * half of the room that is to be had, or all of it where that is little. The roomiest of many is mostly a poor
     * design from a corner of the ranges, so a share of δ that is left goes to the roomiest that is better than the last.
     */
    public static List<Integer> of(List<Trial> trials, int winner) {
        double[] room = Tabulate.values(
                trials, trial -> Arrays.stream(margins(trial, trials)).min().orElseThrow());
        List<Integer> roomier = IntStream.range(0, trials.size())
                .filter(index -> trials.get(index).feasible() && room[index] > room[winner])
                .boxed()
                .sorted(Comparator.comparingDouble(index -> trials.get(index).objective()))
                .toList();
        List<Integer> candidates = new ArrayList<>(List.of(winner));
        double spare = roomier.stream()
                .mapToDouble(index -> room[index] - room[winner])
                .reduce(0, Math::max);
        for (double more :
                new double[] {LITTLE_ROOM, CLEAR_ROOM, Math.max(spare / 2, Math.min(spare, 2 * CLEAR_ROOM))}) {
            roomier.stream()
                    .filter(index -> room[index] - room[winner] >= more)
                    .findFirst()
                    .ifPresent(candidates::add);
        }

        int last = candidates.get(candidates.size() - 1);
        if (candidates.stream().distinct().count() < MOST) {
            roomier.stream()
                    .takeWhile(index -> index != last)
                    .max(Comparator.comparingDouble(index -> room[index]))
                    .ifPresent(index -> candidates.add(candidates.indexOf(last), index));
        }
        return candidates.stream().distinct().toList();
    }

    /** A trial's margin on each constraint, as a share of the largest that a feasible trial has. */
    public static double[] margins(Trial trial, List<Trial> trials) {
        return Tabulate.values(
                trial.constraints().length,
                c -> -trial.constraints()[c]
                        / trials.stream()
                                .filter(Trial::feasible)
                                .mapToDouble(other -> -other.constraints()[c])
                                .reduce(Double.MIN_NORMAL, Math::max));
    }

    /** Whether {@code costs} are nowhere more than slightly above {@code rival}. */
    public static boolean isAsGood(double[] costs, double[] rival) {
        return IntStream.range(0, costs.length).allMatch(j -> costs[j] <= rival[j] + SLIGHT * Math.abs(rival[j]));
    }
}
