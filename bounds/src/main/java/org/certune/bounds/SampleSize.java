package org.certune.bounds;

import java.util.function.IntPredicate;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.certune.core.InputException;
import org.certune.core.loop.Guarantee;

/** How many scenarios a guarantee needs, and how many order statistics a number of scenarios pays for. */
public final class SampleSize {
    /** The largest answer given, which keeps every count within an int. */
    private static final int LARGEST = 1_000_000_000;

    private SampleSize() {}

    /** The least N for which the maxima of {@code measures} measures are joint levels. */
    public static int least(Guarantee guarantee, int measures) {
        InputException.require(measures >= 1, "", "the number of measures must be at least 1");
        int count = switch (guarantee.bound()) {
            // N ≥ ln(P/δ) / −ln(1 − ε/P)
            case UNION ->
                (int) Math.ceil((Math.log(measures) - Math.log(guarantee.delta()))
                        / -Math.log1p(-guarantee.epsilon() / measures));
            case BINOMIAL -> firstWhere(1, LARGEST + 1, n -> holds(guarantee, n, measures));
        };
        InputException.require(count <= LARGEST, "", "this guarantee needs over a billion scenarios; raise epsilon");
        return count;
    }

    /** The largest r, the number of blocks that may be cut off, with BinomialCdf(r − 1; N, ε) ≤ δ. */
    static int blocks(Guarantee guarantee, int scenarios) {
        return firstWhere(1, scenarios + 1, r -> !holds(guarantee, scenarios, r)) - 1;
    }

    private static boolean holds(Guarantee guarantee, int scenarios, int blocks) {
        return BinomialDistribution.of(scenarios, guarantee.epsilon()).cumulativeProbability(blocks - 1)
                <= guarantee.delta();
    }

    /** Bisection for a condition that stays true once it is true; {@code high} where it never is. */
    private static int firstWhere(int low, int high, IntPredicate condition) {
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (condition.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
