package org.certune.emulator.gp;

import org.certune.numerics.Columns;
import org.certune.numerics.KernelSum;
import org.certune.numerics.PackedFactor;
import org.certune.numerics.Vectors;

/** What the joint posterior of a {@link GaussianProcess} at a batch of points is made of. */
final class JointPrediction {
    private final GaussianProcess process;
    private final double[][] points;
    final double[] means;
    /** v for each point, in new arrays at each update. */
    final double[][] whitened;
    /** A^(-½)·r for each point, likewise. */
    final double[][] trend;

    private final KernelSum correlations;
    private final PackedFactor factor;

    JointPrediction(GaussianProcess process, double[][] points, int count) {
        this.process = process;
        this.points = points;
        means = new double[count];
        whitened = new double[count][];
        trend = new double[count][];
        correlations = process.correlations();
        factor = process.packedFactor();
    }

    /** Computes it all from the points, which may have been changed in place. */
    void update() {
        double[] point = new double[points.length];
        for (int i = 0; i < means.length; i++) {
            double[] row = correlations.moveTo(Columns.get(points, i, point));
            means[i] = process.mean().at(point, row);
            whitened[i] = new double[factor.paddedSize()];
            Vectors.addScaled(process.scales.signalVariance(), row, whitened[i], 0, process.data.count());
        }
        factor.forward(whitened);
        double[][] basis = process.basis.at(points, means.length);
        for (int i = 0; i < means.length; i++) {
            trend[i] = Columns.get(basis, i, new double[basis.length]);
            for (int j = 0; j < basis.length; j++) {
                trend[i][j] -= Vectors.dot(process.whitenedBasis[j], whitened[i], 0, process.data.count());
            }
            process.trendFactor.forward(trend[i]);
        }
    }
}
