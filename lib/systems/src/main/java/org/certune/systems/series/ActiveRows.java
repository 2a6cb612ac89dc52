package org.certune.systems.series;

import java.util.Arrays;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;

/** Finds the stretches of a long log in which the signals move most. */
public final class ActiveRows {
    /** Rows are chosen this many at a time. */
    public static final int BLOCK = 250;

    private ActiveRows() {}

    /** Chooses about {@code limit} rows at most. */
    public static IntPredicate of(Series series, int limit) {
        if (series.rows() <= limit) {
            return row -> true;
        }
        Set<Integer> blocks = Statistics.ranking((series.rows() + BLOCK - 1) / BLOCK, block -> -activity(series, block))
                .limit(Math.max(1, limit / BLOCK))
                .collect(Collectors.toSet());
        return row -> blocks.contains(row / BLOCK);
    }

    /** The block is widened, so that the rows just before and after a move count as active too. */
    private static double activity(Series series, int block) {
        int from = block * BLOCK;
        int to = Math.min(series.rows(), from + BLOCK);
        int margin = BLOCK / 10;
        return Statistics.sum(series.signals(), s -> {
            double[] part = Arrays.copyOfRange(
                    series.filled(s), Math.max(0, from - margin), Math.min(series.rows(), to + margin));
            return Columns.spread(part, 0) / series.summary(s).spread() * (to - from);
        });
    }
}
