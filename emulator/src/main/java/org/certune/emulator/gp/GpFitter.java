package org.certune.emulator.gp;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.numerics.QuasiNewton;
import org.certune.numerics.RadialKernel;

/**
 * Finds the most probable hyperparameters of a Gaussian process, by quasi-Newton search on their logarithms.
 *
 * @param lengthScales one prior for each coordinate, or a single one for a length scale that all share
 */
public record GpFitter(
        RadialKernel kernel, Trend trend, List<ScalePrior> lengthScales, ScalePrior signalSd, ScalePrior noiseSd) {
    private static final int ITERATIONS = 60;
    /** Gains in log probability below this change no prediction. */
    private static final double TOLERANCE = 0.01;

    public GpFitter {
        lengthScales = List.copyOf(lengthScales);
    }

    /** The best of a search from the priors' medians and of {@code restarts} more from random points near them. */
    public GaussianProcess fit(Observations data, int restarts, RandomGenerator random) {
        double[] low = logs(ScalePrior::low);
        double[] high = logs(ScalePrior::high);
        if (Arrays.equals(low, high)) {
            return condition(data, low);
        }
        QuasiNewton search = new QuasiNewton(low, high, ITERATIONS, TOLERANCE);
        QuasiNewton.Differentiable cost = (logs, gradient) -> cost(data, logs, gradient);
        QuasiNewton.Minimum best = search.minimize(cost, logs(ScalePrior::median));
        for (int restart = 0; restart < restarts; restart++) {
            double[] elsewhere =
                    logs(prior -> prior.median() * Math.exp(Math.min(1.2, prior.logSd()) * random.nextGaussian()));
            QuasiNewton.Minimum found = search.minimize(cost, elsewhere);
            best = found.value() < best.value() ? found : best;
        }
        return condition(data, best.point());
    }

    /** Minus the log posterior density of the logarithms, up to a constant. */
    double cost(Observations data, double[] logs, double[] gradient) {
        GaussianProcess process = condition(data, logs);
        double[] full = LikelihoodGradient.of(process);
        Arrays.fill(gradient, 0);
        for (int i = 0; i < full.length; i++) {
            gradient[parameter(i, data.dimensions())] -= full[i];
        }
        double cost = -process.logLikelihood();
        List<ScalePrior> priors = priors();
        for (int i = 0; i < logs.length; i++) {
            ScalePrior prior = priors.get(i);
            double deviations = (logs[i] - Math.log(prior.median())) / prior.logSd();
            cost += deviations * deviations / 2;
            gradient[i] = prior.low() == prior.high() ? 0 : gradient[i] + deviations / prior.logSd();
        }
        return cost;
    }

    private GaussianProcess condition(Observations data, double[] logs) {
        int dimensions = data.dimensions();
        List<ScalePrior> priors = priors();
        double[] values = IntStream.range(0, dimensions + 2)
                .map(i -> parameter(i, dimensions))
                .mapToDouble(i ->
                        Math.max(priors.get(i).low(), Math.min(priors.get(i).high(), Math.exp(logs[i]))))
                .toArray();
        var scales = new Hyperparameters(Arrays.copyOf(values, dimensions), values[dimensions], values[dimensions + 1]);
        return new GaussianProcess(kernel, trend, scales, data);
    }

    /** Which searched parameter sets the given length scale or, past those, deviation. */
    private int parameter(int hyperparameter, int dimensions) {
        int lengths = lengthScales.size();
        return hyperparameter < dimensions
                ? Math.min(hyperparameter, lengths - 1)
                : hyperparameter - dimensions + lengths;
    }

    private List<ScalePrior> priors() {
        return Stream.concat(lengthScales.stream(), Stream.of(signalSd, noiseSd))
                .toList();
    }

    private double[] logs(ToDoubleFunction<ScalePrior> value) {
        return priors().stream().mapToDouble(value).map(Math::log).toArray();
    }
}
