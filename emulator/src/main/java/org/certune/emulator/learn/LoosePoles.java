package org.certune.emulator.learn;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import org.certune.core.Seed;
import org.certune.emulator.model.StableDraws;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Statistics;
import org.certune.numerics.Vectors;

/**
 * Finds a model of too high an order. Its spare pole is nearly cancelled by a zero, so the log hardly fixes it, and the
 * Gaussian approximation to the weights' posterior holds plants that explode although the log rules them out.
 */
final class LoosePoles {
    private static final int DRAWS = 100;
    private static final int TOLERATED = 1;
    private static final int STEPS = 60;
    /** A draw explodes if a kick grows this many times more in it than in the fitted model. */
    private static final double EXPLOSION = 30;

    /** A pole below this rings for ten steps and more at the Nyquist frequency. Sampling a lag gives no negative pole. */
    private static final double ALTERNATING = -0.9;

    private LoosePoles() {}

    static boolean in(StateModel model, StateFitter fitter) {
        Optional<Cholesky> precision = fitter.precision(model);
        if (precision.isEmpty()) {
            return true;
        }
        Function<double[], double[]> slopes = slopesByWeights(model, fitter);
        double limit = EXPLOSION * growth(slopes.apply(model.weights()));
        RandomGenerator random = new Seed(0).generator();
        int exploded = 0;
        for (int draw = 0; draw < DRAWS; draw++) {
            double[] weights = DoubleStream.generate(random::nextGaussian)
                    .limit(model.weights().length)
                    .toArray();
            precision.get().backward(weights);
            Vectors.addScaled(1, model.weights(), weights, 0, weights.length);
            exploded += growth(slopes.apply(weights)) <= limit ? 0 : 1;
        }
        return exploded > TOLERATED;
    }

    /**
     * Whether a higher order, without clear evidence, gives up the plain stability of a lower one or rings from step to step.
     * A pole near the unit circle can always follow some wave in the noise, and no loop around it is stable.
     */
    static boolean unsettle(StateModel higher, StateModel lower, StateFitter fitter) {
        return higher.score() > lower.score() - EvidencePolicy.DEFAULT.clearly()
                && ((settles(lower, fitter) && !settles(higher, fitter)) || alternates(higher, fitter));
    }

    /** Whether a real pole lies beyond {@link #ALTERNATING}, as a change of sign of the denominator shows. */
    private static boolean alternates(StateModel model, StateFitter fitter) {
        double[] slopes = slopesByWeights(model, fitter).apply(model.weights());
        return Statistics.sum(slopes.length, lag -> slopes[lag] / Math.pow(ALTERNATING, lag + 1)) > 1;
    }

    static boolean settles(StateModel model, StateFitter fitter) {
        return StableDraws.isPlainlyStable(
                slopesByWeights(model, fitter).apply(model.weights()),
                fitter.series().rows());
    }

    /** Whether a model has a time constant longer than its log, or is unstable. */
    static boolean integrates(StateModel model, StateFitter fitter) {
        return !StableDraws.polesWithin(
                slopesByWeights(model, fitter).apply(model.weights()),
                Math.exp(-1.0 / fitter.series().rows()));
    }

    /**
     * Whether a rival is less stable than the linear model allows, far from the log where its kernel has died away. It must
     * be stable if that is plainly so. Where that only creeps, as a slow tail or an integrator does, it must not be plainly
     * unstable.
     */
    static boolean runsAway(Fit rival, Fit linear) {
        StateModel model = rival.model();
        double[] trend = Arrays.copyOf(Arrays.copyOf(model.weights(), model.affine()), model.weights().length);
        double[] slopes = slopesByWeights(model, rival.fitter()).apply(trend);
        double[] allowed = slopesByWeights(linear.model(), linear.fitter())
                .apply(linear.model().weights());
        int rows = linear.fitter().series().rows();
        return StableDraws.isPlainlyStable(allowed, rows)
                ? !StableDraws.polesWithin(slopes, 1)
                : StableDraws.isPlainlyUnstable(slopes, rows) && !StableDraws.isPlainlyUnstable(allowed, rows);
    }

    /** The slopes along the output's past at the log's first row, under any weights. */
    private static Function<double[], double[]> slopesByWeights(StateModel model, StateFitter fitter) {
        StateFitter.Problem firstRow = fitter.on(fitter.series().slice(0, 1)).problem(model.structure());
        return weights -> firstRow.filter(model.withWeights(weights, 0)).slopes()[0];
    }

    /** The largest value that a unit kick reaches, under these slopes along the output's past values. */
    private static double growth(double[] slopes) {
        double[] past = new double[slopes.length];
        past[0] = 1;
        double largest = 1;
        for (int step = 0; step < STEPS; step++) {
            double next = Vectors.dot(slopes, past, 0, slopes.length);
            System.arraycopy(past, 0, past, 1, past.length - 1);
            past[0] = next;
            largest = Math.max(largest, Math.abs(next));
        }
        return largest;
    }
}
