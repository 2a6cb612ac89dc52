package org.certune.numerics;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static org.certune.numerics.MultiplyAdd.FUSED;
import static org.certune.numerics.Vectors.SPECIES;
import static org.certune.numerics.Vectors.WIDTH;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;

/**
 * A correlation k as a function of s, the squared distance in length scales. Each has the form (1 + a·t + b·t²)·e⁻ᵗ,
 * with slope dk/ds = (p + q·t)·e⁻ᵗ, where t is a multiple of s or of √s.
 */
public enum RadialKernel {
    SQUARED_EXPONENTIAL(0.5, 0, 0, 0, -0.5, 0),
    MATERN32(0, Math.sqrt(3), 1, 0, -1.5, 0),
    MATERN52(0, Math.sqrt(5), 1, 1.0 / 3, -5.0 / 6, -5.0 / 6);

    /** Beyond this t the correlation is nothing, and stopping here keeps later products from going subnormal. */
    static final double FAR = 200;

    /** Adding this leaves the nearest whole number in the low bits, with the bias of an exponent. */
    private static final double ROUNDER = 0x1.8p52 + 1023;

    private static final double LOG2_E = 1.4426950408889634;
    private static final double LN2 = 0.6931471805599453;

    // The coefficients of x² to x¹¹ in a Chebyshev fit to e⁻ˣ, good to 2e-17.
    private static final DoubleVector C2 = broadcast(SPECIES, 0.5000000000000001);
    private static final DoubleVector C3 = broadcast(SPECIES, -0.16666666666666669);
    private static final DoubleVector C4 = broadcast(SPECIES, 0.041666666666623824);
    private static final DoubleVector C5 = broadcast(SPECIES, -0.008333333333330039);
    private static final DoubleVector C6 = broadcast(SPECIES, 0.0013888888917367081);
    private static final DoubleVector C7 = broadcast(SPECIES, -0.00019841269863171557);
    private static final DoubleVector C8 = broadcast(SPECIES, 2.4801521057868204e-05);
    private static final DoubleVector C9 = broadcast(SPECIES, -2.7557268276905696e-06);
    private static final DoubleVector C10 = broadcast(SPECIES, 2.7620201591031547e-07);
    private static final DoubleVector C11 = broadcast(SPECIES, -2.5100472505694996e-08);

    final double perSquare;
    final double perRoot;
    private final double a;
    private final double b;
    private final double p;
    private final double q;

    RadialKernel(double perSquare, double perRoot, double a, double b, double p, double q) {
        this.perSquare = perSquare;
        this.perRoot = perRoot;
        this.a = a;
        this.b = b;
        this.p = p;
        this.q = q;
    }

    /** Replaces each t in {@code values} by k, and writes dk/ds. Both are {@link Vectors#padded}, and the padding is overwritten. */
    void writeProfile(int count, double[] values, double[] slopes) {
        DoubleVector one = broadcast(SPECIES, 1);
        DoubleVector rounder = broadcast(SPECIES, ROUNDER);
        DoubleVector toPower = broadcast(SPECIES, -LOG2_E);
        DoubleVector ln2 = broadcast(SPECIES, LN2);
        DoubleVector valueA = broadcast(SPECIES, a);
        DoubleVector valueB = broadcast(SPECIES, b);
        DoubleVector slopeP = broadcast(SPECIES, p);
        DoubleVector slopeQ = broadcast(SPECIES, q);
        for (int i = 0; i < count; i += WIDTH) {
            DoubleVector t = DoubleVector.fromArray(SPECIES, values, i);
            // e⁻ᵗ = 2ⁿ·e⁻ˣ with |x| ≤ ½ ln 2. Estrin's scheme keeps the polynomial's chain of operations short.
            // The library's own exp changes its last bits when it is compiled.
            DoubleVector rounded =
                    FUSED ? t.fma(toPower, rounder) : t.mul(toPower).add(rounder);
            DoubleVector n = rounded.sub(rounder);
            DoubleVector x = FUSED ? n.fma(ln2, t) : n.mul(ln2).add(t);
            DoubleVector x2 = x.mul(x);
            DoubleVector x4 = x2.mul(x2);
            DoubleVector from0 = one.sub(x);
            DoubleVector from2 = FUSED ? x.fma(C3, C2) : x.mul(C3).add(C2);
            DoubleVector from4 = FUSED ? x.fma(C5, C4) : x.mul(C5).add(C4);
            DoubleVector from6 = FUSED ? x.fma(C7, C6) : x.mul(C7).add(C6);
            DoubleVector from8 = FUSED ? x.fma(C9, C8) : x.mul(C9).add(C8);
            DoubleVector from10 = FUSED ? x.fma(C11, C10) : x.mul(C11).add(C10);
            from0 = FUSED ? from2.fma(x2, from0) : from2.mul(x2).add(from0);
            from4 = FUSED ? from6.fma(x2, from4) : from6.mul(x2).add(from4);
            from8 = FUSED ? from10.fma(x2, from8) : from10.mul(x2).add(from8);
            from4 = FUSED ? from8.fma(x4, from4) : from8.mul(x4).add(from4);
            from0 = FUSED ? from4.fma(x4, from0) : from4.mul(x4).add(from0);
            LongVector exponent = rounded.reinterpretAsLongs().lanewise(VectorOperators.LSHL, 52);
            DoubleVector decay = from0.mul(exponent.reinterpretAsDoubles());
            (FUSED ? t.fma(slopeQ, slopeP) : t.mul(slopeQ).add(slopeP))
                    .mul(decay)
                    .intoArray(slopes, i);
            DoubleVector linear = FUSED ? t.fma(valueB, valueA) : t.mul(valueB).add(valueA);
            (FUSED ? linear.fma(t, one) : linear.mul(t).add(one)).mul(decay).intoArray(values, i);
        }
    }
}
