package org.certune.emulator.trait;

import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/**
 * A dead time that follows a signal, as a pipe's follows its flow. The speed, which is the typical dead time over the
 * present one, is 1 plus a Chebyshev series over that signal's logged range.
 *
 * @param flow that signal
 * @param typical the dead time, in steps, where the series is 0
 * @param shape the coefficients of T₁ and T₂
 */
public record Transport(int flow, double low, double high, double typical, double[] shape) {
    /** How far the trend goes on, in half ranges from the middle: as far as a scenario may stay beyond the log. */
    private static final double REACH = 1.5;

    /** The least speed, as a share of the typical one. */
    private static final double SLOWEST = 0.1;

    private static final int KNOTS = 30;

    /** In steps. */
    public double deadTime(double level) {
        return deadTimeAt(Math.max(-REACH, Math.min(REACH, (2 * level - low - high) / (high - low))));
    }

    private double deadTimeAt(double position) {
        return typical / Math.max(SLOWEST, 1 + StaticCurve.chebyshev(shape, position));
    }

    /** The dead times over the logged range. */
    public DoubleSummaryStatistics logged() {

        return IntStream.rangeClosed(-KNOTS, KNOTS)
                .mapToDouble(knot -> deadTimeAt((double) knot / KNOTS))
                .summaryStatistics();
    }

    /** The same with a longer dead time, by a factor. */
    Transport lengthened(double factor) {
        return new Transport(flow, low, high, factor * typical, shape);
    }

    /** The whole steps by which the mean delays its input. */
    int typicalSteps() {
        return (int) Math.round(typical);
    }

    /**
     * The dead time at rest at {@code rest}. Each call takes one step's value and flow. Parts of a
     * step are interpolated.
     */
    DoubleBinaryOperator start(double rest) {
        double[] ring = Tabulate.filled((int) (typical / SLOWEST) + 2, rest);
        int[] newest = {0};
        return (value, level) -> {
            newest[0] = (newest[0] + 1) % ring.length;
            ring[newest[0]] = value;
            double steps = deadTime(level);
            double newer = ring[Math.floorMod(newest[0] - (int) steps, ring.length)];
            double older = ring[Math.floorMod(newest[0] - (int) steps - 1, ring.length)];
            return newer + steps % 1 * (older - newer);
        };
    }

    /** The same at a steady flow, by powers of the delay q⁻¹. */
    double[] weights(double level) {
        double steps = deadTime(level);
        double[] weights = new double[(int) steps + 2];
        weights[(int) steps] = 1 - steps % 1;
        weights[(int) steps + 1] = steps % 1;
        return weights;
    }

    /** Delays a value for each row of a series, in place, and returns them. */
    public double[] carry(Series series, double[] values) {
        double[] levels = series.filled(flow);
        for (int row = 0; row < values.length; ) {
            DoubleBinaryOperator pipe = start(values[row]);
            do {
                values[row] = pipe.applyAsDouble(values[row], levels[row]);
            } while (series.continues(row++));
        }
        return values;
    }
}
