package org.certune.systems.identify;

import java.util.Arrays;
import org.certune.numerics.Tabulate;

/** Monic polynomials in the delay q⁻¹, each given by its coefficients after the leading 1. */
public final class LagPolynomials {
    private LagPolynomials() {}

    public static double[] product(double[] left, double[] right) {
        double[] product = Arrays.copyOf(left, left.length + right.length);
        for (int j = 0; j < right.length; j++) {
            product[j] += right[j];
            for (int i = 0; i < left.length; i++) {
                product[i + j + 1] += left[i] * right[j];
            }
        }
        return product;
    }

    /** Whether every root lies inside the circle of this radius, by the Schur-Cohn recursion. */
    public static boolean within(double[] polynomial, double radius) {
        double[] rest = scaled(polynomial, 1 / radius);
        for (int last = rest.length - 1; last >= 0; last--) {
            double reflection = rest[last];
            if (!(Math.abs(reflection) < 1)) {
                return false;
            }
            double[] old = rest.clone();
            for (int i = 0; i < last; i++) {
                rest[i] = (old[i] - reflection * old[last - 1 - i]) / (1 - reflection * reflection);
            }
        }
        return true;
    }

    /** With all its roots drawn towards 0, until they lie inside the unit circle. */
    static double[] stabilised(double[] polynomial) {
        for (double shrink = 0; shrink < 1; shrink = 2 * shrink + 1e-4) {
            if (within(polynomial, 1 / (1 - shrink))) {
                return scaled(polynomial, 1 - shrink);
            }
        }
        return new double[polynomial.length];
    }

    private static double[] scaled(double[] polynomial, double factor) {
        return Tabulate.values(polynomial.length, i -> polynomial[i] * Math.pow(factor, i + 1));
    }

    /** Filters values[from, to) in place by numerator / denominator, from rest. */
    static void filter(double[] numerator, double[] denominator, double[] values, int from, int to) {
        for (int t = to - 1; t > from && numerator.length > 0; t--) {
            for (int i = Math.min(numerator.length, t - from) - 1; i >= 0; i--) {
                values[t] += numerator[i] * values[t - 1 - i];
            }
        }
        for (int t = from + 1; t < to && denominator.length > 0; t++) {
            double value = values[t];
            for (int i = Math.min(denominator.length, t - from) - 1; i >= 0; i--) {
                value -= denominator[i] * values[t - 1 - i];
            }
            // A decaying response would end in subnormal numbers, which are slow.
            values[t] = Math.abs(value) < 1e-100 ? 0 : value;
        }
    }
}
