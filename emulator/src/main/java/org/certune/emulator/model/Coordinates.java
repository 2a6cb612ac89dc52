package org.certune.emulator.model;

import java.util.List;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a Gaussian process, as a linear map of the regressors: matrix × (regressors − centre).
 *
 * @param vessels give the coordinates whose rows of the matrix are 0; absent where there are none
 */
public record Coordinates(
        double[] centre, double[][] matrix, @Nullable List<Vessel> vessels) {
    public Coordinates(double[] centre, double[][] matrix) {
        this(centre, matrix, null);
    }

    /** The regressors themselves, in the log's units. */
    public static Coordinates plain(int size) {
        return new Coordinates(new double[size], Tabulate.rows(size, i -> Tabulate.values(size, j -> i == j ? 1 : 0)));
    }

    /**
     * For each signal its level, and then the difference between each tap and the next, in standard deviations of the
     * signal. Neighbouring taps of a quickly sampled signal are nearly equal, and these are not. The level is the output's
     * newest value, and any other signal's average over its taps.
     */
    public static Coordinates differences(Structure structure, Series series) {
        int size = structure.size();
        double[] centre = new double[size];
        double[][] matrix = new double[size][size];
        for (Taps taps : structure.taps()) {
            int first = structure.firstOf(taps.signal());
            Series.Summary summary = series.summary(taps.signal());
            boolean own = taps.signal() == structure.output();
            // An output that never moved gives no slope to learn, and a guessed one would make it unstable.
            double unit = own && summary.step() == 0 ? 0 : 1 / summary.spread();
            for (int tap = 0; tap < taps.count(); tap++) {
                double share = (double) (taps.span(tap + 1) - taps.span(tap)) / taps.span(taps.count());
                centre[first + tap] = summary.mean();
                matrix[first][first + tap] = !own ? share * unit : tap == 0 ? unit : 0;
                if (tap > 0) {
                    matrix[first + tap][first + tap - 1] = unit;
                    matrix[first + tap][first + tap] = -unit;
                }
            }
        }
        return new Coordinates(centre, matrix);
    }

    /** The number of coordinates, which may be less than that of the regressors. */
    public int size() {
        return matrix.length;
    }

    /** The map as a loop applies it. It serves one thread. */
    public Banded banded() {
        int[] from = new int[matrix.length];
        int[] to = new int[matrix.length];
        for (int row = 0; row < matrix.length; row++) {
            for (int i = centre.length - 1; i >= 0; i--) {
                if (matrix[row][i] != 0) {
                    from[row] = i;
                    to[row] = Math.max(to[row], i + 1);
                }
            }
        }
        Vessel.Evaluator[] evaluators = vessels == null
                ? new Vessel.Evaluator[0]
                : vessels.stream().map(vessel -> vessel.new Evaluator()).toArray(Vessel.Evaluator[]::new);
        return new Banded(centre, matrix, from, to, evaluators);
    }

    /** Coordinates with the span [from, to) of each row outside which it is 0. Most rows span two regressors. */
    public record Banded(double[] centre, double[][] matrix, int[] from, int[] to, Vessel.Evaluator[] vessels) {
        /** Maps the leading regressors. */
        public void apply(double[] regressors, double[] point) {
            for (int row = 0; row < matrix.length; row++) {
                double sum = 0;
                for (int i = from[row]; i < to[row]; i++) {
                    sum += matrix[row][i] * (regressors[i] - centre[i]);
                }
                point[row] = sum;
            }
            for (Vessel.Evaluator vessel : vessels) {
                vessel.apply(regressors, point);
            }
        }

        /** Adds a gradient in these coordinates to slopes along the regressors, where they were last mapped. */
        public void addSlopes(double[] gradient, double[] slopes) {
            for (int row = 0; row < matrix.length; row++) {
                for (int i = from[row]; i < to[row]; i++) {
                    slopes[i] += gradient[row] * matrix[row][i];
                }
            }
            for (Vessel.Evaluator vessel : vessels) {
                vessel.addSlopes(gradient, slopes);
            }
        }
    }
}
