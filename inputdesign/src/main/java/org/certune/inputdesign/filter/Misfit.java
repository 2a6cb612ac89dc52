package org.certune.inputdesign.filter;

/**
 * Measures how far from linear a model is over a {@link SigmaPointFilter}'s own uncertainty, against a plant whose true
 * state is known. What the filter's linear model misses at each step is carried on through that model and its
 * corrections, so a slight curvature that builds up over a long memory counts in full.
 */
public final class Misfit {
    /** Keeps rounding from counting as curvature once a noise-free state is known. */
    private static final double FLOOR = 1e-14;

    private final SigmaPointFilter filter;
    private final int lane;
    /** The part of the filter's error that is due to curvature. */
    private final double[] drift;
    /** The whole error and the drift, in standard deviations along the filter's axes. */
    private final double[] standardError;

    private final double[] standardDrift;
    private final double[] outputDrift;
    private double ofStates;
    private double ofOutputs;
    private double squaredSurprises;
    private int steps;
    private int readings;

    /** The plant is in {@code lane} of the filter's batch. */
    public Misfit(SigmaPointFilter filter, int states, int outputs, int lane) {
        this.filter = filter;
        this.lane = lane;
        this.drift = new double[states];
        this.standardError = new double[states];
        this.standardDrift = new double[states];
        this.outputDrift = new double[outputs];
    }

    /** Comes before each prediction and each update. */
    public void locate(double[][] points) {
        for (int i = 0; i < drift.length; i++) {
            standardError[i] = points[i][lane] - filter.mean(i);
            standardDrift[i] = drift[i];
        }
        filter.standardise(standardError);
        filter.standardise(standardDrift);
    }

    public void afterPrediction(double[][] means, double[][] deviations) {
        steps++;
        for (int i = 0; i < drift.length; i++) {
            drift[i] = filter.along(i, standardDrift) + residual(i, means[i]);
            ofStates += drift[i] * drift[i] / variance(i) + noiseMisfit(i, deviations[i], filter.noise(i));
        }
    }

    public void afterUpdate(double[][] means, double[][] deviations, int[] read, int count) {
        readings += count;
        for (int k = 0; k < count; k++) {
            double residual = residual(k, means[read[k]]);
            outputDrift[k] = filter.along(k, standardDrift) + residual;
            ofOutputs += residual * residual / variance(k) + noiseMisfit(k, deviations[read[k]], variance(k));
            squaredSurprises += filter.surprise(k) * filter.surprise(k);
        }
        filter.correct(outputDrift, count, drift);
    }

    /**
     * The misfit so far, as a fraction of the variance; 0 for a linear model. A filter whose surprises are larger than
     * chance allows has gone astray, however linear each step looked.
     */
    public double value() {
        double count = Math.max(1, readings);
        double astray = squaredSurprises / count - 1 - 6 * Math.sqrt(2 / count) - 20 / count;
        double value = ofStates / steps + ofOutputs / count + Math.max(0, astray);
        return Double.isNaN(value) ? Double.POSITIVE_INFINITY : value;
    }

    private double residual(int k, double[] values) {
        return values[lane] - filter.expected(k) - filter.along(k, standardError);
    }

    private double variance(int k) {
        return filter.variance(k) + FLOOR * filter.expected(k) * filter.expected(k) + Double.MIN_NORMAL;
    }

    /** A noise level that depends on the state tells about the state, which the filter ignores. */
    private double noiseMisfit(int k, double[] deviations, double scale) {
        double change = deviations[lane] * deviations[lane] - filter.noise(k);
        return change == 0 ? 0 : change * change / (2 * scale * scale);
    }
}
