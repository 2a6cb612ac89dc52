package org.certune.emulator.surrogate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.certune.core.Interval;
import org.certune.emulator.gp.GaussianProcess;
import org.certune.emulator.gp.Hyperparameters;
import org.certune.emulator.gp.Observations;
import org.certune.emulator.gp.ScalePrior;
import org.certune.emulator.gp.Trend;
import org.certune.numerics.Columns;
import org.certune.numerics.QuasiNewton;
import org.certune.numerics.RadialKernel;

/**
 * Fits a Gaussian process to a response together with a {@link Warp} of its values (Snelson, Rasmussen and Ghahramani,
 * 2004). The parameters are the logarithms of the length scales, of the signal's and the noise's deviation, and of the
 * warp's two offsets. The prior mean is the worst value seen (De Ath, Fieldsend and Everson, 2020), which keeps a
 * search from spending its trials in the corners.
 */
final class WarpedFit {
    private static final int ITERATIONS = 40;
    private static final double TOLERANCE = 0.03;
    private static final double DIFFERENCE_STEP = 1e-6;

    /** Distances grow with the root of the dimension, and so does the length scale that is expected. */
    private static final double TYPICAL_LENGTH = 0.2;

    private static final ScalePrior SIGNAL = new ScalePrior(0.02, 100, 0.5, 1.5);
    /** Without noise, this stands in for the kinks of order statistics, which no smooth kernel follows. */
    private static final ScalePrior ROUGHNESS = new ScalePrior(1e-5, 0.3, 1e-3, 2);

    private static final ScalePrior NOISE = new ScalePrior(1e-4, 1, 0.05, 1.5);
    private static final ScalePrior BELOW = new ScalePrior(1e-4, 100, 2, 2);
    private static final ScalePrior ABOVE = new ScalePrior(1e-2, 100, 5, 2);
    private static final ScalePrior STRAIGHT = ScalePrior.known(1e4);

    private final RadialKernel kernel;
    private final double[][] coordinates;
    private final double low;
    private final double range;
    private final double[] shares;
    private final Interval inner;
    private final List<ScalePrior> priors = new ArrayList<>();

    WarpedFit(RadialKernel kernel, double[][] points, double[] values, boolean noisy) {
        this.kernel = kernel;
        int dimensions = points[0].length;
        coordinates = new double[dimensions][points.length];
        for (int i = 0; i < points.length; i++) {
            Columns.set(coordinates, i, points[i]);
        }
        double[] distinct = Arrays.stream(values).distinct().sorted().toArray();
        int last = distinct.length - 1;
        low = distinct[0];
        range = distinct[last] > low ? distinct[last] - low : 1;
        shares = Arrays.stream(values).map(this::share).toArray();
        boolean warped = distinct.length > 3;
        inner = warped ? new Interval(share(distinct[1]) / 2, (1 + share(distinct[last - 1])) / 2) : new Interval(0, 1);
        priors.addAll(
                Collections.nCopies(dimensions, new ScalePrior(0.01, 100, TYPICAL_LENGTH * Math.sqrt(dimensions), 1)));
        priors.addAll(List.of(SIGNAL, noisy ? NOISE : ROUGHNESS, warped ? BELOW : STRAIGHT, warped ? ABOVE : STRAIGHT));
    }

    /** The most probable process, with the map from a value to its targets. */
    record Fitted(GaussianProcess process, DoubleUnaryOperator warp) {}

    Fitted fit() {
        double[] logs = new QuasiNewton(logs(ScalePrior::low), logs(ScalePrior::high), ITERATIONS, TOLERANCE)
                .minimize(this::cost, logs(ScalePrior::median))
                .point();
        Warped warped = warped(logs);
        return new Fitted(condition(logs, warped), value -> warped.warp.apply(share(value)) - 1);
    }

    /** Minus the log posterior density of the parameters, up to a constant. */
    double cost(double[] logs, double[] gradient) {
        Warped warped = warped(logs);
        GaussianProcess process = condition(logs, warped);
        double[] byScales = process.likelihoodGradient();
        double[] byTargets = process.likelihoodGradientByTargets();
        double cost = -process.logLikelihood() - warped.logJacobian;
        for (int i = 0; i < logs.length; i++) {
            ScalePrior prior = priors.get(i);
            double deviations = (logs[i] - Math.log(prior.median())) / prior.logSd();
            cost += deviations * deviations / 2;
            double slope = i < byScales.length ? byScales[i] : slopeByWarp(logs, i, warped, byTargets);
            gradient[i] = prior.low() == prior.high() ? 0 : deviations / prior.logSd() - slope;
        }
        return cost;
    }

    /** The warp costs little beside the process, so its part of the chain rule is a difference. */
    private double slopeByWarp(double[] logs, int parameter, Warped at, double[] byTargets) {
        double[] moved = logs.clone();
        moved[parameter] += DIFFERENCE_STEP;
        Warped next = warped(moved);
        double change = next.logJacobian - at.logJacobian;
        for (int i = 0; i < shares.length; i++) {
            change += byTargets[i] * (next.targets[i] - at.targets[i]);
        }
        return change / DIFFERENCE_STEP;
    }

    private record Warped(Warp warp, double[] targets, double logJacobian) {}

    private Warped warped(double[] logs) {
        Warp warp = new Warp(Math.exp(logs[logs.length - 2]), Math.exp(logs[logs.length - 1]));
        double[] targets = new double[shares.length];
        double logJacobian = 0;
        for (int i = 0; i < shares.length; i++) {
            targets[i] = warp.apply(shares[i]) - 1;
            // Taken at the very ends, the slope would let the density there grow without bound.
            logJacobian += Math.log(warp.slope(inner.clamp(shares[i])));
        }
        return new Warped(warp, targets, logJacobian);
    }

    private GaussianProcess condition(double[] logs, Warped warped) {
        int dimensions = coordinates.length;
        double[] lengths = new double[dimensions];
        Arrays.setAll(lengths, d -> Math.exp(logs[d]));
        var scales = new Hyperparameters(lengths, Math.exp(logs[dimensions]), Math.exp(logs[dimensions + 1]));
        return new GaussianProcess(kernel, Trend.ZERO, scales, Observations.of(coordinates, warped.targets));
    }

    private double share(double value) {
        return (value - low) / range;
    }

    double[] logs(ToDoubleFunction<ScalePrior> value) {
        return priors.stream().mapToDouble(value).map(Math::log).toArray();
    }
}
