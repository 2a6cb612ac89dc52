package org.certune.logs;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/**
 * Finds stretches in which a logger or a sensor kept repeating its last value. A plant at rest repeats itself too, so
 * length alone shows nothing, and a stretch is missing only on one of two kinds of evidence: the sensor is noisy on
 * both sides of it, or the output stops and starts at full speed with no move of an input to explain it.
 */
record FrozenReadings(LogRows rows, double[] values, double step) {
    private static final int SHORTEST = 8;
    /** The rows on one side of a stretch that show how the output moved there, and those that show its last speed. */
    private static final int SIDE = 20;

    private static final int EDGE = 4;
    /** A move of more than this many of the sensor's steps is not a flicker. */
    private static final double FLICKER = 2.5;
    /** The steps that the output would have covered at its usual speed; a coarse sensor may skip fewer by chance. */
    private static final double TRAVEL = 25;

    /** Makes the repeats of a frozen output missing values; and the inputs too, where they froze with it. */
    static void blank(LogRows rows, int output, String name, Consumer<String> notes) {
        double[] values = rows.values()[output].clone();
        FrozenReadings readings = new FrozenReadings(rows, values, rows.resolution(output));
        var range = Statistics.summary(values);
        BitSet frozen = new BitSet();
        for (int from = 0, to = 1; from < values.length; from = to++) {
            while (to < values.length && values[to] == values[from]) {
                to++;
            }
            boolean saturated = values[from] == range.getMin() || values[from] == range.getMax();
            if (to - from >= SHORTEST && !saturated && readings.isFrozen(from, to)) {
                frozen.set(from, to);
                readings.blankInputsThatFroze(from, to);
            }
        }
        frozen.stream().forEach(row -> rows.values()[output][row] = Double.NaN);
        LineRanges.of(frozen, row -> rows.lines()[row])
                .report(notes, name + " is frozen on %s; those " + frozen.cardinality() + " readings count as missing");
    }

    private boolean isFrozen(int from, int to) {
        boolean first = from < EDGE;
        boolean last = to > values.length - EDGE;
        if (first) {
            // Many logs begin at rest. After that, only moves that no input explains are noise.
            return !last && isNoisy(to + 1, 1, true);
        }
        return (isNoisy(from, -1, false) && (last || isNoisy(to + 1, 1, false)))
                || (isAtSpeed(from, -1)
                        && usualSpeed(from) * (to - from) >= TRAVEL
                        && (last
                                ? turns(from) && inputsHold(from + 1, to)
                                : isAtSpeed(to, 1) && (inputsHold(from + 1, to) || catchesUp(to))));
    }

    /** Inputs that stand still for just as long as the output were not known meanwhile. */
    private void blankInputsThatFroze(int from, int to) {
        if (inputsHold(from + 1, to) && (to == values.length || !inputsHold(to, to + SIDE))) {
            Arrays.stream(rows.values())
                    .skip(rows.outputs())
                    .forEach(input -> Arrays.fill(input, from, to, Double.NaN));
        }
    }

    private boolean inputsHold(int from, int to) {
        return IntStream.range(from, Math.min(to, values.length)).allMatch(rows::inputsHold);
    }

    /** Whether it zigzags on one side, right up to the stretch. White noise reverses its curvature in three rows of four. */
    private boolean isNoisy(int edge, int direction, boolean whileInputsHold) {
        long reversals = side(edge, direction, SIDE)
                .filter(row -> secondDifference(row, direction) * secondDifference(row + direction, direction)
                        < -FLICKER * FLICKER)
                .filter(row -> !whileInputsHold || inputsHold(row, row + 2))
                .count();
        return 3 * reversals >= SIDE && speed(edge, direction, 2) > FLICKER;
    }

    private double secondDifference(int row, int direction) {
        return move(row + direction) - move(row);
    }

    /** A sensor that comes back to life catches up with the plant in one row. */
    private boolean catchesUp(int row) {
        return Math.abs(move(row)) > FLICKER * Math.max(1, speed(row + 1, 1, EDGE));
    }

    /** Whether the output moves in most rows on one side, and no more slowly next to the stretch. */
    private boolean isAtSpeed(int edge, int direction) {
        long moving = side(edge, direction, SIDE).filter(row -> move(row) != 0).count();
        return 2 * moving >= SIDE && 2 * speed(edge, direction, EDGE) >= speed(edge, direction, SIDE);
    }

    /** A ramp that ends with the log may have been stopped; a signal that wanders was not. */
    private boolean turns(int edge) {
        return side(edge, -1, SIDE).anyMatch(row -> move(row) > 0)
                && side(edge, -1, SIDE).anyMatch(row -> move(row) < 0);
    }

    private double usualSpeed(int edge) {
        return Quantiles.of(Tabulate.values(SIDE, back -> Math.abs(move(edge - back))))
                .nearest(0.5);
    }

    private double speed(int edge, int direction, int count) {
        return Statistics.sum(count, distance -> Math.abs(move(edge + direction * distance))) / count;
    }

    private static IntStream side(int edge, int direction, int count) {
        return IntStream.range(0, count).map(distance -> edge + direction * distance);
    }

    /** The move into {@code row}, in the sensor's steps; 0 where it is not known. */
    private double move(int row) {
        double move = row < 1 || row >= values.length ? 0 : (values[row] - values[row - 1]) / step;
        return Double.isNaN(move) ? 0 : move;
    }
}
