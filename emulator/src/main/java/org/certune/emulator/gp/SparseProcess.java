package org.certune.emulator.gp;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;
import org.certune.numerics.CosineSum;
import org.certune.numerics.KernelSum;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;

/**
 * A Gaussian process with a linear trend that the data inform only through inducing points (Titsias, AISTATS 2009).
 * What those cannot express keeps its prior variance, so uncertainty still grows away from the data.
 */
public final class SparseProcess implements FunctionPosterior {
    private final Stored stored;
    private final InducingBasis basis;
    private final Cholesky precision;
    private final FourierFeatures spectrum;
    private final Expansion mean;

    /** The process as plain data; see {@link InducingBasis#posterior}. */
    public record Stored(
            RadialKernel kernel,
            double[] lengthScales,
            double signalSd,
            double[][] inducingPoints,
            double[] weights,
            double[][] precision) {}

    public SparseProcess(Stored stored) {
        this.stored = stored;
        basis = new InducingBasis(stored.kernel(), stored.lengthScales(), stored.inducingPoints());
        precision = Cholesky.inPlace(Columns.copy(stored.precision()), stored.weights().length)
                .orElseThrow();
        spectrum = new FourierFeatures(stored.kernel(), stored.lengthScales());
        mean = basis.function(stored.weights());
    }

    @Override
    public Expansion mean() {
        return mean;
    }

    @Override
    public Draws draws(Request request) {
        var lanes = request.random().stream()
                .map(random -> draw(request.widening(), random))
                .toList();
        return new PathwiseDraws(lanes, new KernelSum(basis.kernel, basis.centres), basis.lengthScales);
    }

    private PathwiseDraws.Lane draw(double widening, RandomGenerator random) {
        double[] weights = Tabulate.values(stored.weights().length, i -> widening * random.nextGaussian());
        precision.backward(weights);

        // Taking from a prior draw all that the features can express leaves a draw of the leftover.
        CosineSum prior = spectrum.draw(widening * stored.signalSd(), random);
        double[] point = new double[basis.points.length];
        double[] expressed = Tabulate.values(basis.size(), j -> prior.at(Columns.get(basis.points, j, point)));
        basis.factor.forward(expressed);
        int affine = weights.length - expressed.length;
        Arrays.setAll(weights, i -> stored.weights()[i] + weights[i] - (i < affine ? 0 : expressed[i - affine]));
        return new PathwiseDraws.Lane(prior, basis.function(weights));
    }
}
