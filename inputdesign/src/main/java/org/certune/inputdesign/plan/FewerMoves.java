package org.certune.inputdesign.plan;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.numerics.Columns;

/**
 * Spares the operator the small moves of a signal that rides a limit. The plateaus on both sides of one become their
 * mean, which a lag or an integrator hardly tells from them. The score decides too, since on an ill-conditioned plant
 * a small move may be the one that matters.
 */
final class FewerMoves {
    /** A move is small below this share of its channel's range. */
    private static final double SMALL = 0.125;

    /** What all merges together may cost in ln variance: as much as a tenth of the test's length. */
    private static final double ALLOWED_LOSS = 0.1;

    private FewerMoves() {}

    /** {@code [channel][hold]} of departures from rest, with the smallest moves merged first. */
    static double[][] of(double[][] levels, ToDoubleFunction<double[][]> score) {
        double least = score.applyAsDouble(levels) - ALLOWED_LOSS;
        double[][] fewer = levels;
        for (Optional<double[][]> next = Optional.of(levels); next.isPresent(); next = lessOne(fewer, score, least)) {
            fewer = next.get();
        }
        return fewer;
    }

    private static Optional<double[][]> lessOne(double[][] levels, ToDoubleFunction<double[][]> score, double least) {
        int holds = levels[0].length;
        int[] edges = IntStream.rangeClosed(0, holds)
                .filter(hold -> hold == 0 || hold == holds || size(levels, hold) > 0)
                .toArray();
        return IntStream.range(1, edges.length - 1)
                .filter(k -> size(levels, edges[k]) < SMALL)
                .boxed()
                .sorted(Comparator.comparingDouble(k -> size(levels, edges[k])))
                .map(k -> merged(levels, edges[k - 1], edges[k + 1]))
                .filter(merged -> score.applyAsDouble(merged) >= least)
                .findFirst();
    }

    /** The largest change of a channel at this hold, as a share of its range. */
    private static double size(double[][] levels, int hold) {
        return Arrays.stream(levels)
                .filter(own -> own[hold] != own[hold - 1])
                .mapToDouble(own -> Math.abs(own[hold] - own[hold - 1])
                        / (Arrays.stream(own).reduce(0, Math::max)
                                - Arrays.stream(own).reduce(0, Math::min)))
                .reduce(0, Math::max);
    }

    /** A channel that does not move keeps its value to the last bit. */
    private static double[][] merged(double[][] levels, int from, int to) {
        double[][] merged = Columns.copy(levels);
        for (double[] own : merged) {
            double first = own[from];
            Arrays.fill(
                    own,
                    from,
                    to,
                    first + Arrays.stream(own, from, to).map(v -> v - first).sum() / (to - from));
        }
        return merged;
    }
}
