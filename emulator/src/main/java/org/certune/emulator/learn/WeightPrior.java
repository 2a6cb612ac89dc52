package org.certune.emulator.learn;

import java.util.Map;

/**
 * Independent Gaussian priors on a model's weights.
 *
 * @param linear the standard deviation of the trend's weights, about zero
 * @param curved that of the kernel's weights, which is the kernel's amplitude
 * @param anchors the trend's weights that have a prior of their own, by their place
 */
record WeightPrior(double linear, double curved, Map<Integer, Anchor> anchors) {
    record Anchor(double centre, double deviation) {}

    WeightPrior withLinear(double deviation) {
        return new WeightPrior(deviation, curved, anchors);
    }

    WeightPrior withCurved(double deviation) {
        return new WeightPrior(linear, deviation, anchors);
    }

    /** The prior of one weight, where the first {@code affine} belong to the trend. */
    Anchor of(int weight, int affine) {
        return anchors.getOrDefault(weight, new Anchor(0, weight < affine ? linear : curved));
    }

    /** Minus the log density of the weights, but for its normalisation. */
    double penalty(double[] weights, int affine) {
        double penalty = 0;
        for (int i = 0; i < weights.length; i++) {
            Anchor prior = of(i, affine);
            penalty += Math.pow((weights[i] - prior.centre()) / prior.deviation(), 2) / 2;
        }
        return penalty;
    }
}
