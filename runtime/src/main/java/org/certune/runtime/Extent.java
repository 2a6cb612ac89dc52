package org.certune.runtime;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.certune.core.loop.SignalGuard;
import org.certune.numerics.Statistics;

/** The lowest and the highest value that a signal was seen to take, and its largest change in one period. */
record Extent(double low, double high, double step) {
    static final Extent NONE = new Extent(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0);

    /** What transmitters, input cards and historians send in place of a reading. */
    private static final double[] ERROR_CODES = {
        -99, -999, 999, -9999, 9999, -99999, 99999, -32768, -32767, 32767, 65535
    };

    /** A jump is this many times the largest change seen, which leaves room for noise and for a faster plant. */
    private static final double STEPS_IN_A_JUMP = 3;

    /** A spike rarely lasts for more than two rows. */
    private static final int CONFIRM_ROWS = 3;

    /** This many widths from anything seen, an exact 0 is a dead transmitter. */
    private static final double WIDTHS_TO_ZERO = 10;

    /** What is possible reaches this many widths past what was seen, and at least twice the signal's magnitude. */
    private static final double POSSIBLE_WIDTHS = 20;

    /** The width that is taken for a signal which never moved, so that only placeholders are refused. */
    private static final double UNKNOWN_WIDTH = 1e8;

    /** Fresh noise passes the extremes of a few hundred scenarios, but not by this share of their width. */
    private static final double CERTIFIED_MARGIN = 0.1;

    /** Values that are not finite are gaps. */
    static Extent of(double... course) {
        var range = Statistics.summary(course);
        return new Extent(
                range.getMin(),
                range.getMax(),
                Statistics.steps(course).map(Math::abs).max().orElse(0));
    }

    static Extent of(Stream<double[]> courses) {
        return courses.map(Extent::of).reduce(NONE, Extent::and);
    }

    Extent and(Extent other) {
        return new Extent(Math.min(low, other.low), Math.max(high, other.high), Math.max(step, other.step));
    }

    /** The guard of a measurement that was seen to have this extent; {@code certified} is its part of it. */
    SignalGuard measurementGuard(Extent certified) {
        return guard(certified, CERTIFIED_MARGIN * certified.width(), CONFIRM_ROWS);
    }

    /** The guard of a set point, which may step at will; it is certified where {@code certified} went. */
    SignalGuard setpointGuard(Extent certified, Extent certifiedMeasurement) {
        return guard(certified, CERTIFIED_MARGIN * certifiedMeasurement.width(), 1);
    }

    /** The guard of an input that an operator sets, which may step at will to anywhere. */
    SignalGuard actualInputGuard() {
        return guard(this, reach(), 1);
    }

    private SignalGuard guard(Extent certified, double margin, int confirmRows) {
        double lowest = low - reach();
        double highest = high + reach();
        boolean zeroIsFar = Math.max(low, -high) > WIDTHS_TO_ZERO * knownWidth();
        List<Double> placeholders = DoubleStream.concat(
                        DoubleStream.of(ERROR_CODES), zeroIsFar ? DoubleStream.of(0) : DoubleStream.empty())
                .filter(code -> code < low || code > high)
                .filter(code -> lowest - jump() <= code && code <= highest + jump())
                .boxed()
                .toList();
        return new SignalGuard(
                certified.low - margin, certified.high + margin, lowest, highest, jump(), confirmRows, placeholders, 0);
    }

    private double jump() {
        return STEPS_IN_A_JUMP * (step > 0 ? step : knownWidth());
    }

    private double reach() {
        return Math.max(POSSIBLE_WIDTHS * knownWidth(), 2 * Math.max(-low, high));
    }

    private double knownWidth() {
        return width() > 0 ? width() : UNKNOWN_WIDTH;
    }

    double width() {
        return high - low;
    }
}
