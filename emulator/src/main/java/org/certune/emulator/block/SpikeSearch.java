package org.certune.emulator.block;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;
import org.certune.numerics.Quantiles;
import org.certune.systems.series.Series;

/** Finds the readings that are far from their prediction and from their neighbours, and leaves them out of the fit. */
final class SpikeSearch {
    /** In standard deviations. Gaussian noise passes it once in 150,000 readings. */
    private static final double OUTLIER = 4.5;

    /** More than this share of wild readings is the noise itself. */
    private static final double MOST_SPIKES = 0.1;

    /** A spike stands out from the median of this many rows to either side, which a step or a load does not. */
    private static final int NEIGHBOURS = 4;

    /** The least share of its error by which it does so. */
    private static final double PROMINENCE = 0.4;

    /** It also stands out from the errors within this many rows, which a stretch of misfit does not. */
    private static final int SURROUNDINGS = 12;

    /** The share of their size that counts, since the median of so few is uncertain by a quarter. */
    private static final double LOCAL_SHARE = 0.6;

    /** The median size of a standard normal. */
    private static final double MEDIAN_SIZE = 0.6745;

    private static final int ROUNDS = 3;

    private SpikeSearch() {}

    /** Marks the spikes afresh and fits again, since large ones hide smaller ones. */
    static BlockFit refit(BlockFit start) {
        BlockFit fit = start;
        for (int round = 0; round < ROUNDS; round++) {
            BlockFit marked = mark(fit);
            if (marked.filter().spikes().equals(fit.filter().spikes())) {
                break;
            }
            fit = marked.optimised();
        }
        return fit;
    }

    static BlockFit mark(BlockFit fit) {
        double[] surprises = fit.pass().surprises();
        double scale = Math.max(
                typical(surprises, 0, surprises.length), Math.sqrt(fit.pass().variance()) / 2);
        BitSet spikes = new BitSet();
        for (int row = 0; row < surprises.length; row++) {
            double size = Math.abs(surprises[row]) / OUTLIER;

            spikes.set(
                    row,
                    size > scale
                            && size > LOCAL_SHARE * typical(surprises, row - SURROUNDINGS, row + SURROUNDINGS)
                            && standsOut(fit, row));
        }
        if (spikes.cardinality() > MOST_SPIKES * fit.pass().count()) {
            spikes.clear();
        }
        return spikes.equals(fit.filter().spikes())
                ? fit
                : BlockFit.of(fit.filter().withSpikes(spikes), fit.model());
    }

    /** Each spike, as its error in each row that it lasted, in the log's units. */
    static List<double[]> sizes(BlockFit fit) {
        BitSet rows = fit.filter().spikes();
        double spread = fit.filter().series().summary(fit.filter().output()).spread();
        return rows.stream()
                .filter(row -> row == 0 || !rows.get(row - 1))
                .mapToObj(first -> Arrays.stream(fit.pass().misses(), first, rows.nextClearBit(first))
                        .map(miss -> spread * miss)
                        .toArray())
                .toList();
    }

    private static boolean standsOut(BlockFit fit, int row) {
        Series series = fit.filter().series();
        int output = fit.filter().output();
        // The window is even and within the run, so that a reading on a ramp is its median.
        int reach = 0;
        while (reach < Math.min(NEIGHBOURS, series.age(row)) && series.continues(row + reach)) {
            reach++;
        }
        double[] around =
                within(series.measured(output), row - reach, row + reach + 1).toArray();
        double excess = series.measured(output)[row] - Quantiles.of(around).median();
        return around.length > reach + 1
                && excess / series.summary(output).spread() / fit.pass().misses()[row] > PROMINENCE;
    }

    private static double typical(double[] errors, int from, int to) {
        double[] sizes = within(errors, from, to)
                .filter(error -> error != 0)
                .map(Math::abs)
                .toArray();
        return sizes.length == 0 ? 0 : Quantiles.of(sizes).median() / MEDIAN_SIZE;
    }

    private static DoubleStream within(double[] values, int from, int to) {
        return Arrays.stream(values, Math.max(0, from), Math.min(values.length, to))
                .filter(Double::isFinite);
    }
}
