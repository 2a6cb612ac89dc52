package org.certune.numerics;

import static org.certune.numerics.MultiplyAdd.FUSED;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Loops over arrays, for any vector width. Each gives the same bits cold and hot, and an element's result does not
 * depend on whether it fell in a vector or in the tail.
 */
public final class Vectors {
    static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    static final int WIDTH = SPECIES.length();

    private Vectors() {}

    /** The least whole number of vectors that holds {@code length} values, in values. */
    public static int padded(int length) {
        return (length + WIDTH - 1) / WIDTH * WIDTH;
    }

    /** Σ a[i]·b[i] over the length of b. */
    public static double dot(double[] a, double[] b) {
        return dot(a, b, 0, b.length);
    }

    /** Σ a[i]·b[i] over [from, to). */
    public static double dot(double[] a, double[] b, int from, int to) {
        int i = from;
        double sum = 0;
        if (to - from >= 4 * WIDTH) {
            i = to - (to - from) % (2 * WIDTH);
            sum = dotOfWholeVectors(a, b, from, i);
        }
        for (; i < to; i++) {
            sum = MultiplyAdd.fma(a[i], b[i], sum);
        }
        return sum;
    }

    private static double dotOfWholeVectors(double[] a, double[] b, int from, int to) {
        DoubleVector even = DoubleVector.zero(SPECIES);
        DoubleVector odd = DoubleVector.zero(SPECIES);
        for (int i = from; i < to; i += 2 * WIDTH) {
            DoubleVector a0 = DoubleVector.fromArray(SPECIES, a, i);
            DoubleVector b0 = DoubleVector.fromArray(SPECIES, b, i);
            DoubleVector a1 = DoubleVector.fromArray(SPECIES, a, i + WIDTH);
            DoubleVector b1 = DoubleVector.fromArray(SPECIES, b, i + WIDTH);
            even = FUSED ? a0.fma(b0, even) : a0.mul(b0).add(even);
            odd = FUSED ? a1.fma(b1, odd) : a1.mul(b1).add(odd);
        }
        // In the order of sumOfLanes, with no array to allocate. Only a constant lane is read without boxing.
        DoubleVector total = even.add(odd);
        double sum = total.lane(0);
        sum = WIDTH < 2 ? sum : sum + total.lane(1);
        sum = WIDTH < 4 ? sum : sum + total.lane(2) + total.lane(3);
        return WIDTH < 8 ? sum : sum + total.lane(4) + total.lane(5) + total.lane(6) + total.lane(7);
    }

    /** Sums one stored vector in a fixed order, where {@code reduceLanes} changes its order once it is compiled. */
    static double sumOfLanes(double[] stored, int offset) {
        double sum = 0;
        for (int lane = 0; lane < WIDTH; lane++) {
            sum += stored[offset + lane];
        }
        return sum;
    }

    public static double squares(double[] values) {
        return dot(values, values);
    }

    public static double rms(double[] values) {
        return Math.sqrt(squares(values) / values.length);
    }

    /** y += factor·x. */
    public static void addScaled(double factor, double[] x, double[] y) {
        addScaled(factor, x, y, 0, y.length);
    }

    /** y[i] += factor·x[i] over [from, to). */
    public static void addScaled(double factor, double[] x, double[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = MultiplyAdd.fma(x[i], factor, y[i]);
        }
    }

    public static void scale(double factor, double[] x) {
        scale(factor, x, 0, x.length);
    }

    /** x[i] *= factor over [from, to). */
    public static void scale(double factor, double[] x, int from, int to) {
        for (int i = from; i < to; i++) {
            x[i] *= factor;
        }
    }
}
