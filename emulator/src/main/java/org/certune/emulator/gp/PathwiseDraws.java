package org.certune.emulator.gp;

import java.util.List;
import org.certune.numerics.Centres;
import org.certune.numerics.Columns;
import org.certune.numerics.CosineSum;
import org.certune.numerics.KernelSum;
import org.certune.numerics.Tabulate;

/**
 * Whole functions, drawn once: a draw from the prior plus the expansion that pulls it to the data (Matheron's rule;
 * Wilson et al., ICML 2020). A call costs the same however many came before it.
 */
final class PathwiseDraws implements FunctionPosterior.Draws {
    private final List<Lane> lanes;
    private final KernelSum correlations;
    private final double[] point;

    /** The coordinates that the kernel acts along. */
    private final int[] curved;

    /** Those coordinates at each lane's last call, and its function there but for the trend. */
    private final double[][] lastPoints;

    private final double[] lastValues;

    record Lane(CosineSum prior, Expansion update) {}

    PathwiseDraws(List<Lane> lanes, KernelSum correlations, double[] lengthScales) {
        this.lanes = lanes;
        this.correlations = correlations;
        point = new double[lengthScales.length];
        curved = Tabulate.indices(lengthScales.length, d -> lengthScales[d] < Centres.IGNORED);
        lastPoints = Tabulate.rows(lanes.size(), lane -> Tabulate.filled(curved.length, Double.NaN));
        lastValues = new double[lanes.size()];
    }

    @Override
    public void evaluate(double[][] points, double[] values) {
        for (int lane = 0; lane < lanes.size(); lane++) {
            values[lane] = at(lane, Columns.get(points, lane, point));
        }
    }

    /** Most kernels act along the inputs alone, so while a test holds those only the trend need be worked out. */
    @Override
    public double at(int lane, double[] where) {
        Lane function = lanes.get(lane);
        double[] last = lastPoints[lane];
        boolean moved = last.length == 0;
        for (int i = 0; i < last.length; i++) {
            moved |= last[i] != where[curved[i]];
            last[i] = where[curved[i]];
        }
        if (moved) {
            lastValues[lane] = function.prior().at(where) + function.update().kernelPart(correlations.moveTo(where));
        }
        return function.update().trend(where) + lastValues[lane];
    }
}
