package org.certune.emulator.gp;

/**
 * What is believed of one positive hyperparameter: log-normal within bounds.
 *
 * @param median also where the search first starts
 * @param logSd the standard deviation of the logarithm; infinite for plain maximum likelihood
 */
public record ScalePrior(double low, double high, double median, double logSd) {
    public ScalePrior {
        if (!(low > 0 && low <= median && median <= high && logSd > 0)) {
            throw new IllegalArgumentException("need 0 < low ≤ median ≤ high: " + low + ", " + median + ", " + high);
        }
    }

    /** A value that is not fitted. */
    public static ScalePrior known(double value) {
        return new ScalePrior(value, value, value, Double.POSITIVE_INFINITY);
    }

    /** The same belief in other units. */
    public ScalePrior times(double unit) {
        return new ScalePrior(low * unit, high * unit, median * unit, logSd);
    }
}
