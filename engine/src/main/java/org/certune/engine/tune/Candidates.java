package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.search.Trial;

/** The designs that a search puts up for a certificate, in the order in which they are tried. */
final class Candidates {
    /** δ is split this many ways beforehand. */
    static final int MOST = 3;

    private Candidates() {}

    /**
     * The winner, then fallbacks that each keep further from the requirements than the one before: first the best of
     * those with more room, then the one with most. Today's tuning takes a place that is left.
     */
    static List<Integer> of(List<Trial> trials, int winner, Optional<double[]> start) {
        ToDoubleFunction<Integer> room = room(trials);
        List<Integer> roomier = IntStream.range(0, trials.size())
                .boxed()
                .filter(index -> trials.get(index).feasible() && room.applyAsDouble(index) > room.applyAsDouble(winner))
                .sorted(Comparator.comparingDouble(room))
                .toList();
        List<Integer> candidates = new ArrayList<>(List.of(winner));
        if (!roomier.isEmpty()) {
            // Neighbours of the winner would fail with it, so the first fallback comes from the roomier half.
            candidates.add(Collections.min(
                    roomier.subList(roomier.size() / 2, roomier.size()),
                    Comparator.comparingDouble(index -> trials.get(index).objective())));
            candidates.add(roomier.get(roomier.size() - 1));
        }
        start.ifPresent(point -> IntStream.range(0, trials.size())
                .filter(index -> Arrays.equals(trials.get(index).point(), point))
                .limit(1)
                .forEach(candidates::add));
        return candidates.stream().distinct().limit(MOST).toList();
    }

    /** A trial's least margin on any constraint, each as a share of the largest that a feasible trial has. */
    private static ToDoubleFunction<Integer> room(List<Trial> trials) {
        double[] largest = IntStream.range(0, trials.get(0).constraints().length)
                .mapToDouble(c -> trials.stream()
                        .filter(Trial::feasible)
                        .mapToDouble(trial -> -trial.constraints()[c])
                        .reduce(Double.MIN_NORMAL, Math::max))
                .toArray();
        return index -> IntStream.range(0, largest.length)
                .mapToDouble(c -> -trials.get(index).constraints()[c] / largest[c])
                .min()
                .orElseThrow();
    }
}
