package org.certune.validation;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.plant.Band;
import org.certune.numerics.Statistics;
import org.certune.systems.series.Series;

/** A log cut into blocks in time, each of which is predicted by a fit to the others. */
public record Blocks(Series series) {
    public static final int COUNT = 5;

    /** Free runs that are {@link #outgrown} are halved, until they have no more steps than this. */
    public static final int SHORTEST_HORIZON = 4;

    private static final int WINDOWS_PER_BLOCK = 12;

    /** The least history of a run's first window. */
    private static final int LEAD_IN = 20;
    /** Rows show the like of a move if the signal ranges over this share of it in them. */
    private static final double ALIKE = 0.25;

    /** A band of this many of an output's deviations spans the whole log, and says nothing on over this share of rows. */
    private static final double WHOLE_LOG = 4;

    private static final double USELESS_SHARE = 0.05;

    /** The rows to which the model that predicts this block is fitted. */
    public Series training(int block) {
        Series rest = series.keeping(row -> row < start(block) || row >= start(block + 1));
        return rest.rows() > 0 && onlyMove(block).isEmpty() ? rest : series;
    }

    /** The test of one block, for a model that reaches {@code memory} rows back. A free run sets off before an only move. */
    public Backtest backtest(int block, int memory) {
        int before = onlyMove(block).stream().map(series::age).findFirst().orElse(Integer.MAX_VALUE);
        return new Backtest(
                series,
                start(block),
                start(block + 1),
                Math.min(before, Math.max(LEAD_IN, memory)),
                Math.min(before, memory),
                WINDOWS_PER_BLOCK);
    }

    /** Whether some block is predicted by a fit that saw it, as in a test of one step. */
    boolean partlyFitted() {
        return IntStream.range(0, COUNT).anyMatch(block -> onlyMove(block).isPresent());
    }

    /**
     * The row of a move, in this block or just beside it, that has no like in the rest of the log. A fit without it
     * would know nothing of that signal, so its errors would say nothing of the emulator.
     */
    private OptionalInt onlyMove(int block) {
        int margin = Math.min(LEAD_IN, series.rows() / COUNT / 2);
        int from = Math.max(0, start(block) - margin);
        int to = Math.min(series.rows(), start(block + 1) + margin);
        return IntStream.range(0, series.signals())
                .flatMap(signal -> {
                    double[] values = series.filled(signal);
                    IntToDoubleFunction move =
                            row -> series.age(row) == 0 ? 0 : Math.abs(values[row] - values[row - 1]);
                    double elsewhere = Math.max(
                            0,
                            Math.max(Statistics.range(values, 0, from), Statistics.range(values, to, values.length)));
                    return IntStream.range(from, to)
                            .filter(row -> ALIKE * move.applyAsDouble(row) > elsewhere)
                            .limit(1);
                })
                .min();
    }

    /** The most steps in one free run. */
    public int longestRun(int horizon, int memory) {
        return IntStream.range(0, COUNT)
                .map(block -> backtest(block, memory).longest(horizon))
                .max()
                .orElseThrow();
    }

    /** Whether free runs say nothing: those of an integrating or unstable plant grow a band as wide as the whole log. */
    public boolean outgrown(List<Predictions> free) {
        return IntStream.range(0, free.size())
                .anyMatch(j ->
                        free.get(j).shareWiderThan(WHOLE_LOG * series.summary(j).spread()) > USELESS_SHARE);
    }

    /** By how much an output's band is wider than the whole log, on either side. Plants that run away make it vast. */
    public double overreach(Band band, int output) {
        double excess =
                Predictions.width(band) - WHOLE_LOG * series.summary(output).spread();
        return Double.isNaN(excess) ? Double.POSITIVE_INFINITY : Math.max(0, excess / 2);
    }

    private int start(int block) {
        return series.rows() * block / COUNT;
    }
}
