package org.certune.core.search;

import java.util.Arrays;

/**
 * One evaluated point. Any value may be NaN or infinite where the evaluation failed.
 *
 * @param objective what is minimised
 * @param constraints each holds when it is at most 0
 */
public record Trial(double[] point, double objective, double[] constraints) {
    public boolean failed() {
        return !Double.isFinite(objective) || !Arrays.stream(constraints).allMatch(Double::isFinite);
    }

    public boolean feasible() {
        return !failed() && Arrays.stream(constraints).allMatch(value -> value <= 0);
    }
}
