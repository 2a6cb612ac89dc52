package org.certune.starter;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.logs.ColumnProfile;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;

/** What a column's values say of its role, whatever it is called. Rows are in order of time. */
final class Behaviour {

    private static final int MOST_ROWS = 20_000;
    /** How far back predictions look, in rows: far enough for a dead time, and for a plant that is slow beside its noise. */
    private static final int[] LAGS = {1, 2, 3, 4, 6, 9, 14, 22, 35};

    private Behaviour() {}

    static double range(ColumnProfile column) {
        return Statistics.range(column.values(), 0, column.values().length);
    }

    static boolean moves(ColumnProfile column) {
        return range(column) > 0;
    }

    /** The share of its steps that are within a third of the usual one, which is not 0; a clock's is near 1. */
    static double regularity(ColumnProfile column) {
        double[] steps = Statistics.steps(column.values()).toArray();
        double usual = steps.length == 0 ? 0 : Quantiles.of(steps).median();
        int regular = Statistics.count(steps.length, i -> Math.abs(steps[i] / usual - 1) < 0.35);
        return usual == 0 ? 0 : regular / (double) steps.length;
    }

    /** From −1, where every move is down, to 1. */
    static double direction(ColumnProfile column) {
        return Statistics.steps(column.values())
                .filter(step -> step != 0)
                .map(Math::signum)
                .average()
                .orElse(0);
    }

    /** Whether it stands still in most rows. */
    static boolean holds(ColumnProfile column) {
        return Statistics.steps(column.values())
                        .map(step -> step == 0 ? 1 : 0)
                        .average()
                        .orElse(1)
                > 0.8;
    }

    /** Whether it covers its range in a few large steps, as a person or a test program moves it. */
    static boolean isStepped(ColumnProfile column) {
        double large = range(column) / 8;
        double[] steps = Statistics.steps(column.values()).map(Math::abs).toArray();
        double[] jumps = Arrays.stream(steps).filter(step -> step > large).toArray();
        double share = holds(column) ? 0.8 : 0.97;
        return jumps.length > 0 && 2 * jumps.length < steps.length && squares(jumps) > share * squares(steps);
    }

    /** The size of its moves beside its spread. A plant smooths what it is given. */
    static double roughness(ColumnProfile column) {
        return Math.sqrt(
                squares(Statistics.steps(column.values()).toArray()) / squares(Statistics.centred(column.values())));
    }

    /** Whether one is the other with another offset or unit, or all but. */
    static boolean isCopy(ColumnProfile one, ColumnProfile other) {
        LeastSquares fit = new LeastSquares(2);
        double[] x = Statistics.centred(one.values());
        double[] y = Statistics.centred(other.values());
        IntStream.range(0, Math.min(MOST_ROWS, x.length)).forEach(row -> fit.add(new double[] {1, x[row]}, y[row]));
        return fit.solve(2).squaredError() < 1e-8 * fit.solve(1).squaredError();
    }

    /**
     * Granger's test: n·ln of the factor by which the past of {@code cause} lessens the error in predicting {@code effect},
     * from its own past and that of what is {@code known}.
     */
    static double influence(ColumnProfile cause, ColumnProfile effect, ColumnProfile... known) {
        List<double[]> pasts = Stream.of(List.of(effect), List.of(known), List.of(cause))
                .flatMap(List::stream)
                .map(column -> Statistics.centred(column.values()))
                .toList();
        double[] y = pasts.get(0);
        int[] lags = Arrays.stream(LAGS)
                .filter(lag -> lag <= Math.max(2, y.length / 15))
                .toArray();
        double[] terms = new double[1 + pasts.size() * lags.length];
        LeastSquares fit = new LeastSquares(terms.length);
        terms[0] = 1;
        for (int row = 1; row < Math.min(MOST_ROWS, y.length); row++) {
            for (int i = 1; i < terms.length; i++) {
                terms[i] = pasts.get((i - 1) / lags.length)[Math.max(0, row - lags[(i - 1) % lags.length])];
            }
            fit.add(terms, y[row]);
        }
        double ratio = fit.solve(terms.length - lags.length).squaredError()
                / fit.solve(terms.length).squaredError();
        return fit.rows() > 2 * terms.length && ratio > 1 ? fit.rows() * Math.log(ratio) : 0;
    }

    /** Whether they move together from row to row, as a controller's error and terms do with its output. */
    static boolean isLike(ColumnProfile one, ColumnProfile other) {
        LeastSquares fit = new LeastSquares(1);
        double[] x = one.values();
        double[] y = other.values();
        IntStream.range(1, Math.min(MOST_ROWS, x.length))
                .forEach(row -> fit.add(new double[] {x[row] - x[row - 1]}, y[row] - y[row - 1]));
        return fit.solve(1).squaredError() < fit.solve(0).squaredError() / 2;
    }

    /** The root mean square of their difference. */
    static double distance(ColumnProfile one, ColumnProfile other) {
        return Math.sqrt(IntStream.range(0, one.values().length)
                .mapToDouble(row -> Math.pow(one.values()[row] - other.values()[row], 2))
                .filter(Double::isFinite)
                .average()
                .orElse(Double.POSITIVE_INFINITY));
    }

    private static double squares(double[] values) {
        return Arrays.stream(Statistics.finite(values))
                .map(value -> value * value)
                .sum();
    }
}
