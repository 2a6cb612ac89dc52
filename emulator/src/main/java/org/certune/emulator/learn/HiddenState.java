package org.certune.emulator.learn;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import org.certune.core.Interval;
import org.certune.emulator.model.Coordinates;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.emulator.model.Vessel;
import org.certune.systems.series.Series;

/**
 * A state that is not measured: an input behind a lag and a second-order mode, with a gain of 1. A kernel along it
 * gives curves that the output's own past cannot, such as a speed read without its sign or an upper tank that overflows.
 * With a mode it is stored as a weighted sum of the input's past values, and without one as a {@link Vessel}.
 *
 * @param lag the time constant, in steps
 * @param period that of the undamped mode, in steps; 0 for none
 * @param damping the mode's damping ratio; above 1 it is two more lags
 * @param bend as a vessel's
 * @param limits as a vessel's
 */
record HiddenState(double lag, double period, double damping, double bend, Interval limits) {
    /** The share of the impulse response, by absolute value, that is too old to keep. */
    private static final double TAIL = 0.005;

    private static final int LONGEST_MEMORY = 240;
    private static final int MOST_TAPS = 80;

    /** In steps; a longer one would not die away within that memory. */
    static final double LONGEST_LAG = LONGEST_MEMORY / 3.0;

    /** Finite, so that it can be stored. */
    private static final Interval UNLIMITED = new Interval(-Double.MAX_VALUE, Double.MAX_VALUE);

    /** A linear one. */
    HiddenState(double lag, double period, double damping) {
        this(lag, period, damping, 0, UNLIMITED);
    }

    boolean isVessel() {
        return period == 0;
    }

    HiddenState withBend(double other) {
        return new HiddenState(lag, period, damping, other, limits);
    }

    /** With one limit, which lies above the input's mean or below it. */
    HiddenState withLimit(double limit) {
        return new HiddenState(
                lag,
                period,
                damping,
                bend,
                limit > 0 ? new Interval(UNLIMITED.low(), limit) : new Interval(limit, UNLIMITED.high()));
    }

    /** With a longer lag and a nearer limit, so that it spills at much the same times. Neither change alone would fit. */
    HiddenState slowed(double factor) {
        return scaled(factor, 1, 1).withLimit(limit().orElseThrow() / factor);
    }

    OptionalDouble limit() {
        return DoubleStream.of(limits.low(), limits.high())
                .filter(limit -> Math.abs(limit) < Double.MAX_VALUE)
                .findFirst();
    }

    HiddenState scaled(double ofLag, double ofPeriod, double ofDamping) {
        return new HiddenState(
                Math.min(LONGEST_LAG, ofLag * lag), ofPeriod * period, ofDamping * damping, bend, limits);
    }

    /** The linear state at each row, where the signal was at its first value before each run. */
    double[] of(double[] signal, IntPredicate startsRun) {
        double pole = Math.exp(-1 / lag);
        double frequency = period > 0 ? 2 * Math.PI / period : 0;
        double radius = period > 0 ? Math.exp(-damping * frequency) : 0;
        double angle = frequency * Math.sqrt(Math.abs(1 - damping * damping));
        double first = 2 * radius * (damping < 1 ? Math.cos(angle) : Math.cosh(angle));
        double second = -radius * radius;
        double[] state = new double[signal.length];
        double lagged = 0;
        double now = 0;
        double before = 0;
        for (int row = 0; row < signal.length; row++) {
            if (startsRun.test(row)) {
                lagged = signal[row];
                now = lagged;
                before = lagged;
            }
            lagged = pole * lagged + (1 - pole) * signal[row];
            state[row] = first * now + second * before + (1 - first - second) * lagged;
            before = now;
            now = state[row];
        }
        return state;
    }

    /** The impulse response, cut where little is left and scaled back to a sum of 1. */
    private double[] response() {
        double[] pulse = new double[LONGEST_MEMORY];
        pulse[0] = 1;
        double[] response = of(pulse, row -> false);
        double allowed = TAIL * Arrays.stream(response).map(Math::abs).sum();
        int length = response.length;
        for (double cut = 0; length > 1 && cut + Math.abs(response[length - 1]) < allowed; length--) {
            cut += Math.abs(response[length - 1]);
        }
        double sum = Arrays.stream(response, 0, length).sum();
        return Arrays.stream(response, 0, length).map(value -> value / sum).toArray();
    }

    /** The structure in the inputs themselves, for one in the states. Its input taps must be single samples. */
    Structure expand(Structure structure, int outputs) {
        int length = response().length;
        return structure.map(taps -> {
            int samples = length + taps.count() - 1;
            int spacing = (samples + MOST_TAPS - 1) / MOST_TAPS;
            return taps.signal() < outputs
                    ? taps
                    : new Taps(taps.signal(), taps.delay(), (samples + spacing - 1) / spacing, spacing, false);
        });
    }

    /** The coordinates of a structure with {@link Vessel#COORDINATES} taps of each input, for its expanded form and with a vessel behind each. */
    Coordinates vessels(Structure structure, Series series, int outputs) {
        Structure expanded = expand(structure, outputs);
        Coordinates plain = Coordinates.differences(structure, series);
        int measured = structure.firstOf(outputs);
        double[][] matrix = new double[plain.size()][expanded.size()];
        for (int row = 0; row < measured; row++) {
            System.arraycopy(plain.matrix()[row], 0, matrix[row], 0, measured);
        }
        List<Vessel> vessels = expanded.taps().stream()
                .skip(outputs)
                .map(taps -> new Vessel(
                        structure.firstOf(taps.signal()),
                        expanded.firstOf(taps.signal()),
                        taps,
                        series.summary(taps.signal()).mean(),
                        series.summary(taps.signal()).spread(),
                        lag,
                        bend,
                        limits))
                .toList();
        return new Coordinates(Arrays.copyOf(plain.centre(), expanded.size()), matrix, vessels);
    }

    /** The same coordinates, as a map of the expanded structure's regressors. */
    Coordinates expand(Coordinates coordinates, Structure structure, int outputs) {
        Structure expanded = expand(structure, outputs);
        double[] response = response();
        double[] centre = new double[expanded.size()];
        double[][] matrix = new double[coordinates.size()][centre.length];
        for (Taps taps : expanded.taps()) {
            int from = structure.firstOf(taps.signal());
            int to = expanded.firstOf(taps.signal());
            double[] weights = taps.signal() < outputs ? new double[] {1} : response;
            for (int tap = 0; tap < structure.taps().get(taps.signal()).count(); tap++) {
                for (int age = 0; age < weights.length; age++) {
                    int place = to + (tap + age) / (taps.signal() < outputs ? 1 : taps.spacing());
                    centre[place] = coordinates.centre()[from];
                    for (int row = 0; row < matrix.length; row++) {
                        matrix[row][place] += coordinates.matrix()[row][from + tap] * weights[age];
                    }
                }
            }
        }
        return new Coordinates(centre, matrix);
    }
}
