package org.certune.bounds;

import java.util.stream.IntStream;

/** A difference in cost that an engineer would not retune for. */
public final class SlightGain {
    private static final double SHARE = 0.03;

    private SlightGain() {}

    /** Whether {@code costs} are nowhere more than slightly above {@code rival}. */
    public static boolean isAsGood(double[] costs, double[] rival) {
        return IntStream.range(0, costs.length).allMatch(j -> costs[j] <= rival[j] + SHARE * Math.abs(rival[j]));
    }
}
