package org.certune.logs;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.certune.numerics.Statistics;

/**
 * Finds an output of which a historian stored a few readings (by swinging-door compression, say) and drew straight
 * lines between them. Learnt as they stand, those lines would make the sensor look noiseless.
 *
 * <p>A stored reading is a corner: a second difference beyond what rounding can give. In such a log corners are few,
 * sharp and apart, and the lines between them slope. A smooth curve has corners in long rows or none, a coarse or held
 * sensor has flat lines, and a noise-free integrator has no more corners than its inputs have steps.
 */
final class Interpolation {
    private static final int FEWEST_CORNERS = 8;
    private static final double MOST_CORNERS = 0.4;
    /** The rounding of a number that was stored in single precision, as a share of its size. */
    private static final double SINGLE = 2e-7;

    private Interpolation() {}

    /** Makes the points that were drawn in missing values. */
    static void blank(LogRows rows, int output, String name, Consumer<String> notes) {
        double[] values = rows.values()[output];
        double rounding = 2.01 * lastDigit(values);
        BitSet straight = new BitSet();
        BitSet corners = new BitSet();
        int sloping = 0;
        int sharp = 0;
        for (int row = 1; row + 1 < values.length; row++) {
            double curvature = Math.abs(values[row + 1] - 2 * values[row] + values[row - 1]);
            if (!rows.starts().get(row) && !rows.starts().get(row + 1) && !Double.isNaN(curvature)) {
                (curvature > rounding ? corners : straight).set(row);
                sloping += curvature <= rounding && values[row + 1] != values[row - 1] ? 1 : 0;
                sharp += curvature > 2 * rounding ? 1 : 0;
            }
        }
        int count = corners.cardinality();
        // A reading stored between two rows makes a corner of both.
        long crowded = corners.stream()
                .filter(row -> corners.get(row - 1) && corners.get(row + 1))
                .count();
        if (count >= FEWEST_CORNERS
                && count <= MOST_CORNERS * (count + straight.cardinality())
                && 2 * sloping > straight.cardinality()
                && 2 * sharp > count
                && 3 * crowded < count
                && !followsInputSteps(rows, count)) {
            straight.stream().forEach(row -> values[row] = Double.NaN);
            notes.accept(name + " was compressed and interpolated: " + straight.cardinality() + " of " + values.length
                    + " values lie on straight lines, and count as missing; export the raw readings if you can");
        }
    }

    private static boolean followsInputSteps(LogRows rows, int corners) {
        int steps = rows.linesWhere(row -> !rows.inputsHold(row)).count();
        return 2 * steps < rows.rows() && corners <= 2 * steps;
    }

    /** The power of ten to which the values are written. */
    private static double lastDigit(double[] values) {
        double[] known =
                Arrays.stream(values).filter(Double::isFinite).limit(10_000).toArray();
        double finest = SINGLE * Statistics.largestSize(Statistics.finite(values));
        return IntStream.rangeClosed(0, 12)
                .mapToDouble(decimals -> Math.pow(10, -decimals))
                .filter(digit -> digit > finest)
                .filter(digit ->
                        Arrays.stream(known).allMatch(value -> Math.abs(Math.IEEEremainder(value / digit, 1)) < 1e-3))
                .findFirst()
                .orElse(10 * finest);
    }
}
