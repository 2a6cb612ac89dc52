package org.certune.emulator.gp;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import org.certune.numerics.Centres;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;
import org.certune.numerics.CosineSum;
import org.certune.numerics.KernelSum;
import org.certune.numerics.PackedFactor;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * The exact posterior of a Gaussian process (Rasmussen and Williams, 2006, sections 2.2 and 2.7). With K = L·Lᵀ the
 * covariance of the targets, H the trend's basis, W = L⁻¹H and A = WᵀW + I, the covariance of the function at x and y
 * is k(x, y) − v(x)·v(y) + r(x)ᵀA⁻¹r(y), where v = L⁻¹k(X, ·) and r = h − Wᵀv. It is immutable.
 */
public final class GaussianProcess implements FunctionPosterior {
    /** Up to this many values are drawn one at a time; beyond it that costs more than drawing whole functions. */
    private static final int CONDITIONED_CALLS = 50;

    /** The least noise variance, as a share of the signal's. It is raised where that leaves K singular. */
    private static final double JITTER = 1e-13;

    final RadialKernel kernel;
    final Hyperparameters scales;
    final Observations data;
    final TrendBasis basis;
    final Centres centres;
    final Cholesky factor;
    /** Wᵀ, one row to a basis function. */
    final double[][] whitenedBasis;

    final Cholesky trendFactor;
    /** K⁻¹(y − Hβ). */
    final double[] alpha;

    private final Expansion mean;
    private final double logLikelihood;
    private @Nullable PackedFactor packed;

    /** The process as plain data. */
    public record Stored(RadialKernel kernel, Trend trend, Hyperparameters scales, Observations data) {
        public GaussianProcess restore() {
            return new GaussianProcess(kernel, trend, scales, data);
        }
    }

    /** Conditions the process on {@code data}, at a cost of n³/3. Repeated and noise-free points are allowed. */
    public GaussianProcess(RadialKernel kernel, Trend trend, Hyperparameters scales, Observations data) {
        this.kernel = kernel;
        this.scales = scales;
        this.data = data;
        int count = data.count();
        basis = new TrendBasis(trend, data);
        centres = new Centres(data.points(), count, scales.lengthScales());
        factor = factorCovariance();
        whitenedBasis = basis.at(data.points(), count);
        Arrays.stream(whitenedBasis).forEach(factor::forward);
        trendFactor = factorTrend();

        double[] residual = Tabulate.map(data.targets(), y -> y - basis.level());
        alpha = Arrays.copyOf(residual, Vectors.padded(count));
        double[] affine = solve(alpha);
        affine[0] += basis.level();
        mean = new Expansion(affine, kernel, centres, timesSignal(alpha));
        double logDeterminant = factor.logDeterminant() + trendFactor.logDeterminant();
        logLikelihood = -(Vectors.dot(residual, alpha, 0, count) + logDeterminant + count * Math.log(2 * Math.PI)) / 2;
    }

    private Cholesky factorCovariance() {
        double[] point = new double[data.dimensions()];
        KernelSum correlations = correlations();
        return factorWithJitter(data.count(), (i, jitter) -> {
            double[] row = timesSignal(correlations.moveTo(Columns.get(data.points(), i, point)));
            row[i] += Math.max(noiseVariance(i), jitter * scales.signalVariance());
            return row;
        });
    }

    private Cholesky factorTrend() {
        return factorWithJitter(basis.size(), (i, jitter) -> {
            double[] row = Tabulate.values(
                    basis.size(), j -> j < i ? 0 : Vectors.dot(whitenedBasis[i], whitenedBasis[j], 0, data.count()));
            row[i] += 1 + jitter * row[i];
            return row;
        });
    }

    /** Factors the matrix with these rows, under the least jitter that leaves it positive definite. */
    private static Cholesky factorWithJitter(int size, BiFunction<Integer, Double, double[]> rows) {
        for (double jitter = JITTER; jitter < 1; jitter *= 100) {
            double[][] matrix = new double[size][];
            for (int i = 0; i < size; i++) {
                matrix[i] = rows.apply(i, jitter);
            }
            Optional<Cholesky> factored = Cholesky.inPlace(matrix, size);
            if (factored.isPresent()) {
                return factored.get();
            }
        }
        throw new IllegalArgumentException("a Gaussian process needs finite points and targets, and positive scales");
    }

    /** Turns residuals y into K⁻¹(y − Hβ), and returns the best trend Hβ as an affine function. */
    private double[] solve(double[] residuals) {
        factor.forward(residuals);
        double[] beta = Tabulate.values(basis.size(), j -> Vectors.dot(whitenedBasis[j], residuals, 0, data.count()));
        trendFactor.solve(beta);
        for (int j = 0; j < beta.length; j++) {
            Vectors.addScaled(-beta[j], whitenedBasis[j], residuals, 0, data.count());
        }
        factor.backward(residuals);
        return basis.affine(beta);
    }

    double noiseVariance(int point) {
        return scales.noiseSd() * scales.noiseSd() + data.knownNoise()[point];
    }

    /** A padded copy of one value for each point, times the signal's variance. */
    double[] timesSignal(double[] values) {
        double[] scaled = new double[Vectors.padded(data.count())];
        Vectors.addScaled(scales.signalVariance(), values, scaled, 0, data.count());
        return scaled;
    }

    /** Made on first use, since only sample paths need it. */
    synchronized PackedFactor packedFactor() {
        packed = packed == null ? new PackedFactor(factor) : packed;
        return packed;
    }

    KernelSum correlations() {
        return new KernelSum(kernel, centres);
    }

    public Hyperparameters hyperparameters() {
        return scales;
    }

    /** ln p(targets), with the function and the trend integrated out. */
    public double logLikelihood() {
        return logLikelihood;
    }

    /** Its gradient by the logarithms of each length scale, then of the signal's and the noise's deviation. */
    public double[] likelihoodGradient() {
        return LikelihoodGradient.of(this);
    }

    /** Its gradient by the targets, where the trend is zero: −K⁻¹y. */
    public double[] likelihoodGradientByTargets() {
        return Tabulate.values(data.count(), i -> -alpha[i]);
    }

    /** The posterior mean, which costs n at a point. */
    @Override
    public Expansion mean() {
        return mean;
    }

    @Override
    public Draws draws(Request request) {
        if (request.calls() <= CONDITIONED_CALLS) {
            return new ConditionedDraws(this, request);
        }
        FourierFeatures spectrum = new FourierFeatures(kernel, scales.lengthScales());
        var lanes = request.random().stream()
                .map(random -> draw(spectrum, request.widening(), random))
                .toList();
        return new PathwiseDraws(lanes, correlations(), hyperparameters().lengthScales());
    }

    /** Simulates noisy targets from a prior draw, and adds the posterior mean of what they miss of the real ones. */
    private PathwiseDraws.Lane draw(FourierFeatures spectrum, double widening, RandomGenerator random) {
        CosineSum prior = spectrum.draw(widening * scales.signalSd(), random);
        double[] beta = Tabulate.values(basis.size(), j -> widening * random.nextGaussian());
        double[] trend = basis.affine(beta);
        trend[0] += basis.level();

        double[] point = new double[data.dimensions()];
        double[] missed = new double[data.count()];
        for (int i = 0; i < missed.length; i++) {
            Columns.get(data.points(), i, point);
            double noise = widening * Math.sqrt(noiseVariance(i)) * random.nextGaussian();
            missed[i] = data.targets()[i] - prior.at(point) - Expansion.affine(trend, point) - noise;
        }
        Vectors.addScaled(1, solve(missed), trend);
        return new PathwiseDraws.Lane(prior, new Expansion(trend, kernel, centres, timesSignal(missed)));
    }
}
