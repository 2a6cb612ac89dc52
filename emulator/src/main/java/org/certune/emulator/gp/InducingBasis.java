package org.certune.emulator.gp;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.certune.numerics.Centres;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;
import org.certune.numerics.KernelSum;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * The features φ(x) = L⁻¹k(Z, x) of a few inducing points Z, with L·Lᵀ = k(Z, Z). With independent standard normal
 * weights they make up all of a unit Gaussian process but a leftover of variance 1 − |φ|². It is immutable.
 */
public final class InducingBasis {
    private static final double JITTER = 1e-9;
    /** No point is added once the leftover variance is this small at every candidate. */
    private static final double TOLERANCE = 2e-5;

    private static final int CANDIDATES = 400;

    final RadialKernel kernel;
    final double[] lengthScales;
    /** {@code [coordinate][inducing point]}. */
    final double[][] points;

    final Centres centres;
    final Cholesky factor;

    InducingBasis(RadialKernel kernel, double[] lengthScales, double[][] points) {
        this.kernel = kernel;
        this.lengthScales = lengthScales;
        this.points = points;
        int size = points[0].length;
        centres = new Centres(points, size, lengthScales);
        double[][] correlations = correlations(points);
        for (int i = 0; i < size; i++) {
            correlations[i][i] += JITTER;
        }
        factor = Cholesky.inPlace(correlations, size).orElseThrow();
    }

    /** No features at all, for a function that is affine. */
    public static InducingBasis none(int dimensions) {
        double[] ones = Tabulate.filled(dimensions, 1);
        return new InducingBasis(RadialKernel.MATERN52, ones, new double[dimensions][0]);
    }

    /** Picks up to {@code limit} of the data's points, each where the leftover is largest (pivoted Cholesky). */
    public static InducingBasis covering(RadialKernel kernel, double[] lengthScales, double[][] data, int limit) {
        int count = Math.min(CANDIDATES, data[0].length);
        double[][] candidates = Columns.select(
                data,
                IntStream.range(0, count)
                        .map(i -> (int) ((long) i * data[0].length / count))
                        .toArray());
        KernelSum sum = new KernelSum(kernel, new Centres(candidates, count, lengthScales));
        double[] leftover = Tabulate.filled(count, 1);
        double[][] features = new double[limit][];
        int[] picked = new int[limit];
        int size = 0;
        for (int next = 0; size < limit && leftover[next] > TOLERANCE; size++) {
            double[] feature = sum.moveTo(Columns.get(candidates, next, new double[data.length]))
                    .clone();
            for (int j = 0; j < size; j++) {
                Vectors.addScaled(-features[j][next], features[j], feature, 0, count);
            }
            Vectors.scale(1 / Math.sqrt(leftover[next]), feature, 0, count);
            features[size] = feature;
            picked[size] = next;
            next = subtractSquares(feature, leftover);
        }
        return new InducingBasis(kernel, lengthScales, Columns.select(candidates, Arrays.copyOf(picked, size)));
    }

    /** Returns where most is left. Near ties go to the earlier point, so that rounding does not decide them. */
    private static int subtractSquares(double[] feature, double[] leftover) {
        int largest = 0;
        for (int i = 0; i < leftover.length; i++) {
            leftover[i] -= feature[i] * feature[i];
            largest = leftover[i] > leftover[largest] + JITTER ? i : largest;
        }
        return largest;
    }

    /** The same basis in other coordinates. Each is the old one that {@code origins} names, or is new, and ignored, at −1. */
    public InducingBasis rearranged(int[] origins) {
        double[] scales = new double[origins.length];
        double[][] moved = new double[origins.length][];
        for (int d = 0; d < origins.length; d++) {
            scales[d] = origins[d] < 0 ? Centres.IGNORED : lengthScales[origins[d]];
            moved[d] = origins[d] < 0 ? new double[size()] : points[origins[d]];
        }
        return new InducingBasis(kernel, scales, moved);
    }

    public RadialKernel kernel() {
        return kernel;
    }

    public double lengthScale(int coordinate) {
        return lengthScales[coordinate];
    }

    public int size() {
        return centres.count();
    }

    /** {@code [feature][point]} for {@code [coordinate][point]}. */
    public double[][] features(double[][] at) {
        double[][] features = correlations(at);
        factor.forward(features, Vectors.padded(at[0].length));
        return features;
    }

    private double[][] correlations(double[][] at) {
        KernelSum sum = new KernelSum(kernel, new Centres(at, at[0].length, lengthScales));
        return Tabulate.rows(
                points[0].length,
                j -> sum.moveTo(Columns.get(points, j, new double[points.length]))
                        .clone());
    }

    /** The function with these weights: an intercept, a slope for each coordinate, and then one for each feature. */
    public Expansion function(double[] weights) {
        int affine = 1 + points.length;
        double[] curved = Arrays.copyOfRange(weights, affine, weights.length);
        factor.backward(curved);
        return new Expansion(Arrays.copyOf(weights, affine), kernel, centres, curved);
    }

    /** The posterior whose {@link #function} weights have this mean and precision (its upper triangle), and whose leftover is the prior's. */
    public SparseProcess.Stored posterior(double signalSd, double[] weights, double[][] precision) {
        return new SparseProcess.Stored(kernel, lengthScales, signalSd, points, weights, precision);
    }
}
