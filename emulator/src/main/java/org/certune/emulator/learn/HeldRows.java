package org.certune.emulator.learn;

import java.util.Arrays;
import org.certune.emulator.gp.Expansion;
import org.certune.emulator.gp.InducingBasis;
import org.certune.numerics.Centres;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;

/**
 * A basis along a log's rows, worked out only where a coordinate that its kernel acts along has moved. Most kernels act along
 * the inputs alone, and most tests hold those for many rows.
 */
final class HeldRows {
    private final InducingBasis basis;
    private final int[] curved;

    HeldRows(InducingBasis basis, int coordinates) {
        this.basis = basis;
        curved = Tabulate.indices(coordinates, d -> basis.size() > 0 && basis.lengthScale(d) < Centres.IGNORED);
    }

    /** As {@link InducingBasis#features}. */
    double[][] features(double[][] points) {
        if (basis.size() == 0) {
            return new double[0][];
        }
        int[] moves = new int[points[0].length];
        int[] latest = new int[moves.length];
        int count = 0;
        for (int row = 0; row < moves.length; row++) {
            if (row == 0 || moved(points, row)) {
                moves[count++] = row;
            }
            latest[row] = count - 1;
        }
        return count == moves.length
                ? basis.features(points)
                : Columns.select(basis.features(Columns.select(points, Arrays.copyOf(moves, count))), latest);
    }

    private boolean moved(double[][] points, int row) {
        for (int d : curved) {
            if (points[d][row] != points[d][row - 1]) {
                return true;
            }
        }
        return false;
    }

    /** As {@link InducingBasis#function}, to rounding. Between moves it is affine, with the last gradient. */
    Expansion.Evaluator function(double[] weights) {
        Expansion.Evaluator whole = basis.function(weights).evaluator();
        double[] anchor = Tabulate.filled(weights.length - basis.size() - 1, Double.NaN);
        double[] slopes = new double[anchor.length];
        double[] atAnchor = new double[1];
        return (point, gradient) -> {
            boolean moved = Double.isNaN(anchor[0]);
            for (int d : curved) {
                moved |= point[d] != anchor[d];
            }
            if (moved) {
                System.arraycopy(point, 0, anchor, 0, anchor.length);
                atAnchor[0] = whole.at(point, slopes);
            }
            double value = atAnchor[0];
            for (int d = 0; d < anchor.length; d++) {
                value += slopes[d] * (point[d] - anchor[d]);
                gradient[d] = slopes[d];
            }
            return value;
        };
    }
}
