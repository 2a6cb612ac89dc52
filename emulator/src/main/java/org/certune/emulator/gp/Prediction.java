package org.certune.emulator.gp;

import java.util.Arrays;
import org.certune.numerics.Centres;
import org.certune.numerics.KernelSum;
import org.certune.numerics.Products;
import org.certune.numerics.Products.Span;
import org.certune.numerics.Vectors;

/** The joint posterior of a {@link GaussianProcess} at a batch of points, without the noise. */
public final class Prediction {
    private final GaussianProcess process;
    private final double[][] points;
    private final double[] means;
    /** v for each point, {@code [datum][point]}. */
    final double[][] whitened;
    /** A^(-½)·r for each point, {@code [basis function][point]}. */
    final double[][] trend;

    private final KernelSum correlations;

    Prediction(GaussianProcess process, double[][] points, int count) {
        this.process = process;
        this.points = points;
        means = new double[count];
        whitened = new double[process.data.count()][Vectors.padded(count)];
        trend = new double[process.basis.size()][];
        correlations = process.correlations();
    }

    /** Computes it all from the points, which may have been changed in place. */
    void update() {
        int count = means.length;
        double signal = process.scales.signalVariance();
        double[] point = new double[points.length];
        for (int i = 0; i < count; i++) {
            double[] row = correlations.moveTo(Columns.get(points, i, point));
            means[i] = process.mean().at(point, row);
            for (int k = 0; k < whitened.length; k++) {
                whitened[k][i] = signal * row[k];
            }
        }
        process.factor.forward(whitened, Vectors.padded(count));
        System.arraycopy(process.basis.at(points, count), 0, trend, 0, trend.length);
        Span terms = Span.upTo(whitened.length);
        Products.add(-1, process.whitenedBasis, whitened, trend, Span.upTo(trend.length), Span.upTo(count), terms);
        process.trendFactor.forward(trend, count);
    }

    public double[] means() {
        return means;
    }

    /** Never negative. */
    public double[] variances() {
        double[] variances = new double[means.length];
        Arrays.fill(variances, process.scales.signalVariance());
        addSquares(-1, whitened, variances);
        addSquares(1, trend, variances);
        Arrays.setAll(variances, i -> Math.max(0, variances[i]));
        return variances;
    }

    private static void addSquares(double sign, double[][] rows, double[] sums) {
        for (double[] row : rows) {
            for (int i = 0; i < sums.length; i++) {
                sums[i] += sign * row[i] * row[i];
            }
        }
    }

    /** The covariance {@code [point here][point there]} with a prediction by the same process, which may be this. */
    public double[][] covariance(Prediction other) {
        int columns = other.means.length;
        KernelSum prior =
                new KernelSum(process.kernel, new Centres(other.points, columns, process.scales.lengthScales()));
        double[][] covariance = new double[means.length][columns];
        double[] point = new double[points.length];
        for (int i = 0; i < means.length; i++) {
            double[] row = prior.moveTo(Columns.get(points, i, point));
            Vectors.addScaled(process.scales.signalVariance(), row, covariance[i], 0, columns);
        }
        addProducts(-1, whitened, other.whitened, covariance, columns);
        addProducts(1, trend, other.trend, covariance, columns);
        return covariance;
    }

    private static void addProducts(double sign, double[][] left, double[][] right, double[][] sums, int columns) {
        double[][] transposed = new double[sums.length][left.length];
        for (int i = 0; i < sums.length; i++) {
            Columns.get(left, i, transposed[i]);
        }
        Products.add(sign, transposed, right, sums, Span.upTo(sums.length), Span.upTo(columns), Span.upTo(left.length));
    }
}
