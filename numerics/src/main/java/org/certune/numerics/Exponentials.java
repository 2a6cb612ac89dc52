package org.certune.numerics;

import static org.certune.numerics.Vectors.SPECIES;
import static org.certune.numerics.Vectors.WIDTH;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;

/** The exponential of whole arrays, with the same bits cold and hot, in a vector or in the tail. */
public final class Exponentials {
    /** Beyond ±this the result is taken as infinite or 0, which also keeps it from going subnormal. */
    private static final double REACH = 708;
    /** Adding this leaves the nearest whole number in the low bits. */
    private static final double ROUNDER = 0x1.8p52;

    private static final double LOG2_E = 1.4426950408889634;
    private static final double LN2_HIGH = 0.6931471805599453;
    private static final double LN2_LOW = 2.3190468138462996e-17;
    /** 1/k! from k = 12 down to 0. */
    private static final double[] TAYLOR = new double[13];

    static {
        TAYLOR[12] = 1;
        for (int k = 1; k <= 12; k++) {
            TAYLOR[12 - k] = TAYLOR[13 - k] / k;
        }
    }

    private Exponentials() {}

    /** to[i] = exp(from[i] + shift) for the first {@code count} values; the arrays may be the same. */
    public static void exp(double[] from, double shift, double[] to, int count) {
        int whole = count < 8 * WIDTH ? 0 : count - count % WIDTH;
        if (whole > 0) {
            expOfWholeVectors(from, shift, to, whole);
        }
        for (int i = whole; i < count; i++) {
            to[i] = exp(from[i] + shift);
        }
    }

    /** eˣ = 2ⁿ·eʳ with |r| ≤ ½ ln 2, by Taylor's series. */
    private static double exp(double x) {
        if (!(Math.abs(x) <= REACH)) {
            return x < 0 ? 0 : x * Double.POSITIVE_INFINITY;
        }
        double rounded = Math.fma(x, LOG2_E, ROUNDER);
        double n = rounded - ROUNDER;
        double r = Math.fma(n, -LN2_LOW, Math.fma(n, -LN2_HIGH, x));
        double sum = TAYLOR[0];
        for (int k = 1; k <= 12; k++) {
            sum = Math.fma(sum, r, TAYLOR[k]);
        }
        return sum * Double.longBitsToDouble((Double.doubleToRawLongBits(rounded) + 1023) << 52);
    }

    private static void expOfWholeVectors(double[] from, double shift, double[] to, int count) {
        for (int i = 0; i < count; i += WIDTH) {
            DoubleVector x = DoubleVector.fromArray(SPECIES, from, i).add(all(shift));
            DoubleVector rounded = x.fma(all(LOG2_E), all(ROUNDER));
            DoubleVector n = rounded.sub(all(ROUNDER));
            DoubleVector r = n.fma(all(-LN2_LOW), n.fma(all(-LN2_HIGH), x));
            LongVector power = rounded.reinterpretAsLongs().add(1023).lanewise(VectorOperators.LSHL, 52);
            all(TAYLOR[0])
                    .fma(r, all(TAYLOR[1]))
                    .fma(r, all(TAYLOR[2]))
                    .fma(r, all(TAYLOR[3]))
                    .fma(r, all(TAYLOR[4]))
                    .fma(r, all(TAYLOR[5]))
                    .fma(r, all(TAYLOR[6]))
                    .fma(r, all(TAYLOR[7]))
                    .fma(r, all(TAYLOR[8]))
                    .fma(r, all(TAYLOR[9]))
                    .fma(r, all(TAYLOR[10]))
                    .fma(r, all(TAYLOR[11]))
                    .fma(r, all(TAYLOR[12]))
                    .mul(power.reinterpretAsDoubles())
                    .blend(all(0), x.compare(VectorOperators.LT, all(-REACH)))
                    .blend(all(Double.POSITIVE_INFINITY), x.compare(VectorOperators.GT, all(REACH)))
                    .intoArray(to, i);
        }
    }

    private static DoubleVector all(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }
}
