package org.certune.inputdesign.estimation;

import java.util.List;
import org.certune.core.Interval;

/**
 * A model's parameters as estimated from data.
 *
 * @param estimates the model's own parameters first, then those of further experiments
 * @param correlations NaN for an unknown that is not identified
 * @param next what this tells of one more experiment
 * @param logLikelihood of the readings, without the priors
 * @param method the filter, in words
 */
public record ModelFit(
        List<ParameterEstimate> estimates,
        double[][] correlations,
        NextExperiment next,
        double logLikelihood,
        String method,
        List<Residuals> residuals,
        List<String> warnings) {

    /**
     * One unknown.
     *
     * @param standardDeviation NaN where it is not identified
     * @param interval holds the true value with a chance of 90%
     * @param profiled whether the likelihood is skewed, so that the interval is that of its profile
     */
    public record ParameterEstimate(
            String name, double value, double standardDeviation, Interval interval, boolean profiled) {}

    /** The values of the model's own parameters, in the first experiment. */
    public double[] values() {
        return estimates.stream()
                .limit(next.estimates().size())
                .mapToDouble(ParameterEstimate::value)
                .toArray();
    }
}
