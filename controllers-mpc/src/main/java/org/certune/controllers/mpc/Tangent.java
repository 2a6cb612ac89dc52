package org.certune.controllers.mpc;

import java.util.Arrays;

/** One output's mean, to first order about the regressors at which it was last evaluated. */
final class Tangent {
    final double[] point;
    final double[] slopes;
    double value;

    Tangent(int regressors) {
        point = new double[regressors];
        slopes = new double[regressors];
        Arrays.fill(point, Double.NaN);
    }

    /** Whether it was taken at this very point, as it is again while an input stays at its limit. */
    boolean touches(double[] regressors) {
        for (int i = 0; i < point.length; i++) {
            if (point[i] != regressors[i]) {
                return false;
            }
        }
        return true;
    }

    double at(double[] regressors) {
        double sum = value;
        for (int i = 0; i < point.length; i++) {
            sum += slopes[i] * (regressors[i] - point[i]);
        }
        return sum;
    }

    void copy(Tangent other) {
        for (int i = 0; i < point.length; i++) {
            point[i] = other.point[i];
            slopes[i] = other.slopes[i];
        }
        value = other.value;
    }
}
