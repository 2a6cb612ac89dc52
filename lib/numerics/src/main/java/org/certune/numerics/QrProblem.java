package org.certune.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * The least-squares problem min |A·x − b|², reduced to |R·x − Qᵀb|² + residual. It never forms AᵀA, so it serves columns as nearly
 * dependent as the lags of a smooth signal.
 *
 * @param columns of the triangle R, each down to its diagonal
 * @param projected Qᵀb
 * @param residual the least sum of squares
 */
public record QrProblem(double[][] columns, double[] projected, double residual) {

    /** It overwrites the columns with Q, and the target with its residuals. */
    public static QrProblem of(List<double[]> columns, double[] target) {
        GramSchmidt basis = new GramSchmidt();
        double[][] triangle = Tabulate.rows(columns.size(), j -> basis.add(columns.get(j)));
        double[] projected = basis.remove(target);
        return new QrProblem(triangle, projected, Vectors.squares(target));
    }

    /** The same with the penalty Σ (ridge(j)·x[j])². */
    public QrProblem ridged(IntToDoubleFunction ridge) {
        int size = columns.length;
        List<double[]> stacked = new ArrayList<>();
        for (int j = 0; j < size; j++) {
            stacked.add(Arrays.copyOf(columns[j], 2 * size));
            stacked.get(j)[size + j] = ridge.applyAsDouble(j);
        }
        QrProblem small = of(stacked, Arrays.copyOf(projected, 2 * size));
        return new QrProblem(small.columns, small.projected, residual + small.residual);
    }

    /** The best x; it is 0 for a column that depends on those before it. */
    public double[] solve() {
        return backSubstitute(columns, projected);
    }

    /** R⁻¹·right. */
    public static double[] backSubstitute(double[][] columns, double[] right) {
        double[] x = right.clone();
        for (int j = x.length - 1; j >= 0; j--) {
            x[j] = columns[j][j] > 0 ? x[j] / columns[j][j] : 0;
            Vectors.addScaled(-x[j], columns[j], x, 0, j);
        }
        return x;
    }
}
