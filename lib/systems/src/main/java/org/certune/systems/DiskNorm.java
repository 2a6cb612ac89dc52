package org.certune.systems;

import java.util.function.ToDoubleFunction;
import org.certune.numerics.Tabulate;
import org.certune.systems.Characteristic.Point;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.NormOps_DDRM;

/**
 * An upper bound on the structured singular value μ(S − I/2) over the cuts {@code from} to {@code to}, exclusive: the
 * largest singular value after Osborne's diagonal balancing, which also takes out the signals' units. It errs only
 * towards a smaller margin.
 */
record DiskNorm(int from, int to) implements ToDoubleFunction<Point> {
    private static final int MOST_PASSES = 30;
    private static final double BALANCED = 1.01;
    /** Limits the scaling of a loop that is coupled one way only, whose best scale is infinite. */
    private static final double LARGEST_SCALING = 10;

    @Override
    public double applyAsDouble(Point point) {
        int size = to - from;
        if (size < 2) {
            return size == 0 ? 0 : Math.hypot(point.re()[from][from] - 0.5, point.im()[from][from]);
        }
        double[] scales = balance(point);
        // The real matrix [re, −im; im, re] has the singular values of the complex one.
        DMatrixRMaj real = new DMatrixRMaj(2 * size, 2 * size);
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                double re = (point.re()[from + i][from + j] - (i == j ? 0.5 : 0)) * scales[i] / scales[j];
                double im = point.im()[from + i][from + j] * scales[i] / scales[j];
                real.set(i, j, re);
                real.set(size + i, size + j, re);
                real.set(i, size + j, -im);
                real.set(size + i, j, im);
            }
        }
        return NormOps_DDRM.inducedP2(real);
    }

    /** Scales under which each row is as large as its column, the diagonal left out. */
    private double[] balance(Point point) {
        double[] scales = Tabulate.filled(to - from, 1);
        boolean moved = true;
        for (int pass = 0; pass < MOST_PASSES && moved; pass++) {
            moved = false;
            for (int i = 0; i < scales.length; i++) {
                double row = Double.MIN_NORMAL;
                double column = Double.MIN_NORMAL;
                for (int j = 0; j < scales.length; j++) {
                    double ratio = scales[i] * scales[i] / (scales[j] * scales[j]);
                    row += i == j ? 0 : square(point, i, j) * ratio;
                    column += i == j ? 0 : square(point, j, i) / ratio;
                }
                double factor =
                        Math.max(1 / LARGEST_SCALING, Math.min(LARGEST_SCALING, Math.sqrt(Math.sqrt(column / row))));
                scales[i] *= factor;
                moved |= Math.max(factor, 1 / factor) > BALANCED;
            }
        }
        return scales;
    }

    private double square(Point point, int row, int column) {
        double re = point.re()[from + row][from + column];
        double im = point.im()[from + row][from + column];
        return re * re + im * im;
    }
}
