package org.certune.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.series.Series;

/**
 * Finds inputs that only answered the outputs. In such a log the inverse of the controller explains the data as well as
 * the plant does, with the wrong sign, and it predicts held-out rows too.
 */
final class Feedback {
    private static final int INPUT_LAGS = 8;
    private static final int OUTPUT_LAGS = 5;
    /** The newest readings, whose news an input can follow only by feedback. */
    private static final int NEWS = 2;
    /** The share of an input's surprise that the news must explain, for the loop to count as closed. */
    private static final double CLOSED = 0.1;
    /** The share of that surprise below which what feedback leaves is only rounding. */
    private static final double NO_MOVES = 0.002;
    /** The share of an output's variance that the input's own moves must then explain. */
    private static final double EXCITED = 0.1;
    /** Those moves are looked for in this many spans of lags, each twice as long as the last. */
    private static final int OCTAVES = 8;
    /** And in up to this many single lags, as far as the rows pay for them. */
    private static final int MOST_LAGS = 32;

    private static final int ROWS_PER_LAG = 60;

    /** With fewer rows a regression explains much of any input. */
    private static final int ROWS_PER_COLUMN = 4;

    private Feedback() {}

    /** Whether the signal followed the outputs, and had no moves of its own (set-point changes, dither) that they show. */
    static boolean aloneMoves(int signal, Series series, int outputs) {
        int[] rows = Tabulate.indices(series.rows(), row -> series.age(row) >= INPUT_LAGS);
        List<double[]> columns = new ArrayList<>(lagged(series, signal, 1, INPUT_LAGS + 1, rows));
        IntStream.range(0, outputs).forEach(j -> columns.addAll(lagged(series, j, NEWS, OUTPUT_LAGS, rows)));
        if (rows.length < ROWS_PER_COLUMN * columns.size()) {
            return false;
        }
        double[] input = lagged(series, signal, 0, 1, rows).get(0);
        double surprise = Vectors.squares(residuals(columns, input));
        IntStream.range(0, outputs).forEach(j -> columns.addAll(lagged(series, j, 0, NEWS, rows)));
        double[] ownMoves = residuals(columns, input);
        if (!(1 - Vectors.squares(ownMoves) / surprise > CLOSED + chance(NEWS * outputs, rows.length))) {
            return false;
        }
        if (Vectors.squares(ownMoves) < NO_MOVES * surprise) {
            return true;
        }
        // Sums over octaves show a slow answer, and single lags a resonant one, which those sums would cancel.
        List<double[]> octaves = Tabulate.list(OCTAVES, octave -> summed(ownMoves, 1 << octave, 1 << octave));
        List<double[]> lags =
                Tabulate.list(Math.min(MOST_LAGS, rows.length / ROWS_PER_LAG), lag -> summed(ownMoves, lag + 1, 1));
        return IntStream.range(0, outputs)
                .mapToObj(j -> lagged(series, j, 0, 1, rows).get(0))
                .noneMatch(output -> explains(octaves, output) || explains(lags, output));
    }

    private static boolean explains(List<double[]> moves, double[] output) {
        return 1 - Vectors.squares(residuals(moves, output)) / Vectors.squares(residuals(List.of(), output))
                > EXCITED + chance(moves.size(), output.length);
    }

    /** A share of variance that unrelated columns seldom exceed. */
    private static double chance(int columns, int rows) {
        return (8.0 + 3 * columns) / rows;
    }

    private static List<double[]> lagged(Series series, int signal, int from, int to, int[] rows) {
        double[] values = series.filled(signal);
        return Tabulate.list(to - from, lag -> Tabulate.values(rows, row -> values[row - from - lag]));
    }

    /** The sums over lags from {@code first} on, {@code width} of them. */
    private static double[] summed(double[] values, int first, int width) {
        double[] sums = new double[values.length];
        for (int row = first; row < sums.length; row++) {
            sums[row] = sums[row - 1] + values[row - first] - (row >= first + width ? values[row - first - width] : 0);
        }
        return sums;
    }

    /** What least squares on a constant and the columns leaves of the target. */
    private static double[] residuals(List<double[]> columns, double[] target) {
        double[][] basis = Tabulate.rows(columns, Statistics::centred);
        double[] residuals = Statistics.centred(target);
        double[] weights = LeastSquares.of(basis, residuals);
        for (int i = 0; i < basis.length; i++) {
            Vectors.addScaled(-weights[i], basis[i], residuals, 0, target.length);
        }
        return residuals;
    }
}
