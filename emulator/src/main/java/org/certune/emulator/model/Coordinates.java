package org.certune.emulator.model;

import java.util.Arrays;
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
    public Sparse sparse() {
        int columns = centre.length;
        int[] entries = Tabulate.indices(matrix.length * columns, at -> matrix[at / columns][at % columns] != 0);
        Vessel.Evaluator[] evaluators = vessels == null
                ? new Vessel.Evaluator[0]
                : vessels.stream().map(vessel -> vessel.new Evaluator()).toArray(Vessel.Evaluator[]::new);
        return new Sparse(
                centre,
                Arrays.stream(entries).map(at -> at / columns).toArray(),
                Arrays.stream(entries).map(at -> at % columns).toArray(),
                Tabulate.values(entries, at -> matrix[at / columns][at % columns]),
                evaluators);
    }

    /** The matrix's entries that are not 0, row by row. Most rows have two, which is too few for a loop of their own. */
    public record Sparse(double[] centre, int[] rows, int[] columns, double[] weights, Vessel.Evaluator[] vessels) {
        /** Maps the leading regressors. A coordinate without entries or a vessel is left as it was. */
        public void apply(double[] regressors, double[] point) {
            double sum = 0;
            for (int k = 0, row = -1; k < rows.length; k++) {
                double term = weights[k] * (regressors[columns[k]] - centre[columns[k]]);
                sum = rows[k] == row ? sum + term : term;
                row = rows[k];
                point[row] = sum;
            }
            for (Vessel.Evaluator vessel : vessels) {
                vessel.apply(regressors, point);
            }
        }

        /** Adds a gradient in these coordinates to slopes along the regressors, where they were last mapped. */
        public void addSlopes(double[] gradient, double[] slopes) {
            for (int k = 0; k < rows.length; k++) {
                slopes[columns[k]] += gradient[rows[k]] * weights[k];
            }
            for (Vessel.Evaluator vessel : vessels) {
                vessel.addSlopes(gradient, slopes);
            }
        }
    }
}
