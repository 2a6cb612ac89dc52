package org.certune.emulator.block;

import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.emulator.model.ProcessBursts;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/** Finds noise whose size changes with time. Differences of the errors are used, since a misfit is smooth. */
final class BurstSearch {
    /** By chance each block gains 0.75 in log likelihood from a size of its own, with a deviation of about 1. */
    private static final double CHANCE = 0.75;

    private static final double DEVIATIONS = 5;

    /** A longer log is stood for by evenly spaced stretches. */
    private static final int MOST_BLOCKS = 400;

    private static final int STRETCH = 20;

    private BurstSearch() {}

    /** The noise beyond the usual in each block, as a standard deviation in the log's units; empty if it is steady. */
    static double[] excess(BlockFit fit) {
        double[] variances = unsteady(fit);
        double usual = Columns.mean(variances);
        return Tabulate.map(variances, variance -> summary(fit).spread() * Math.sqrt(Math.max(0, variance - usual)));
    }

    /** All of the change is put down to the process, though not so far that a block has none of its noise. */
    static Optional<ProcessBursts> ofProcess(BlockFit fit) {
        double[] variances = unsteady(fit);
        double sensors = fit.pass().sensorShare() * Columns.mean(variances);
        double[] own = Tabulate.map(variances, variance -> Math.max(variance / 2, variance - sensors));
        double usual = Columns.mean(own);
        return own.length == 0
                ? Optional.empty()
                : Optional.of(new ProcessBursts(Tabulate.map(own, variance -> Math.sqrt(variance / usual))));
    }

    /** The errors' variance in each block, if it changes by more than chance. */
    private static double[] unsteady(BlockFit fit) {
        double[] errors = fit.pass().errors();
        // A coarse sensor is quiet whenever it rests on a step, which its rounding already gives.
        double least =
                Math.pow(summary(fit).sensor().resolution() / summary(fit).spread(), 2);
        double[] variances = IntStream.range(0, errors.length / ProcessBursts.ROWS)
                .mapToDouble(block -> variance(errors, block * ProcessBursts.ROWS))
                .filter(variance -> variance > 0)
                .map(variance -> Math.max(least, variance))
                .toArray();
        double usual = Columns.mean(variances);
        double gain =
                Statistics.sum(variances.length, block -> Math.log(usual / variances[block])) * ProcessBursts.ROWS / 2;
        if (gain <= CHANCE * variances.length + DEVIATIONS * Math.sqrt(variances.length)) {
            return new double[0];
        }
        int stride = (variances.length + MOST_BLOCKS - 1) / MOST_BLOCKS;
        return IntStream.range(0, variances.length)
                .filter(block -> block / STRETCH % stride == 0)
                .mapToDouble(block -> variances[block])
                .toArray();
    }

    private static Series.Summary summary(BlockFit fit) {
        return fit.filter().series().summary(fit.filter().output());
    }

    /** It is 0 for a block in which most rows do not count. */
    private static double variance(double[] errors, int from) {
        double[] halves = IntStream.range(from + 1, from + ProcessBursts.ROWS)
                .filter(row -> errors[row] != 0 && errors[row - 1] != 0)
                .mapToDouble(row -> Math.pow(errors[row] - errors[row - 1], 2) / 2)
                .toArray();
        return 4 * halves.length > 3 * ProcessBursts.ROWS ? Columns.mean(halves) : 0;
    }
}
