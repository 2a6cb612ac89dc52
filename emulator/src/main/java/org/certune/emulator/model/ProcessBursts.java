package org.certune.emulator.model;

import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/**
 * How the size of an output's process noise changed along the log. A run replays it from a random row.
 *
 * @param factors on its deviation in each block of the log, with a mean square of 1
 */
public record ProcessBursts(double[] factors) {
    public static final int ROWS = 25;

    private static final int BATCHES = 5;

    /** The 95% point of Student's t for so few batches, over the Gaussian's. */
    private static final double STUDENT = 1.3;

    int rows() {
        return ROWS * factors.length;
    }

    double at(int row) {
        return factors[row / ROWS % factors.length];
    }

    /** The deviation of the logarithm of a factor on all of them, since the log may have been calmer than the plant: by batch means. */
    double error() {
        double[] logs = Tabulate.values(BATCHES, batch -> {
            int from = factors.length * batch / BATCHES;
            int count = Math.max(1, factors.length * (batch + 1) / BATCHES - from);
            return Math.log(Statistics.sum(count, i -> factors[from + i] * factors[from + i]) / count) / 2;
        });
        return STUDENT * Columns.spread(logs, 0) / Math.sqrt(BATCHES);
    }
}
