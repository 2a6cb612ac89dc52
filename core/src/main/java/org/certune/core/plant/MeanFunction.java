package org.certune.core.plant;

/** The expected next value of each output, for a batch of regressors. */
@FunctionalInterface
public interface MeanFunction {
    /**
     * Evaluates one output on the first {@code lanes} lanes.
     *
     * @param regressors {@code [regressor][lane]}
     * @param next receives the mean, {@code [lane]}
     * @param slopes receives this output's row of the Jacobian, {@code [regressor][lane]}
     */
    void evaluate(int output, double[][] regressors, int lanes, double[] next, double[][] slopes);
}
