package org.certune.numerics;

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
    private static final double FAR = 200;

    /** Adding this leaves the nearest whole number in the low bits. */
    private static final double ROUNDER = 0x1.8p52;

    private static final double LOG2_E = 1.4426950408889634;
    private static final double LN2_HIGH = 0.6931471805599453;
    private static final double LN2_LOW = 2.3190468138462996e-17;

    private final double perSquare;
    private final double perRoot;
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

    /**
     * Writes k and dk/ds for the first {@code count} squared distances. Every array is {@link Vectors#padded}, and the
     * padding is overwritten. Either result may go over {@code squares}.
     */
    public void evaluate(double[] squares, int count, double[] values, double[] slopes) {
        writeArguments(squares, count, values);
        writeProfile(count, values, slopes);
    }

    /** A pass of its own: one long chain of dependent operations would leave the processor waiting. */
    private void writeArguments(double[] squares, int count, double[] arguments) {
        DoubleVector far = all(FAR);
        for (int i = 0; i < count; i += WIDTH) {
            DoubleVector s = DoubleVector.fromArray(SPECIES, squares, i);
            DoubleVector t = s.sqrt().fma(all(perRoot), s.mul(all(perSquare)));
            t.blend(far, t.compare(VectorOperators.GT, far)).intoArray(arguments, i);
        }
    }

    /** Replaces each t in {@code values} by k. */
    private void writeProfile(int count, double[] values, double[] slopes) {
        DoubleVector one = all(1);
        DoubleVector rounder = all(ROUNDER);
        for (int i = 0; i < count; i += WIDTH) {
            DoubleVector t = DoubleVector.fromArray(SPECIES, values, i);
            // e⁻ᵗ = 2ⁿ·e⁻ˣ with |x| ≤ ½ ln 2, by Taylor's series to x¹², its even and odd parts side by side. The
            // library's own exp changes its last bits when it is compiled.
            DoubleVector rounded = t.fma(all(-LOG2_E), rounder);
            DoubleVector n = rounded.sub(rounder);
            DoubleVector x = n.fma(all(LN2_LOW), n.fma(all(LN2_HIGH), t));
            DoubleVector xx = x.mul(x);
            DoubleVector even = xx.fma(all(1.0 / 479001600), all(1.0 / 3628800))
                    .fma(xx, all(1.0 / 40320))
                    .fma(xx, all(1.0 / 720))
                    .fma(xx, all(1.0 / 24))
                    .fma(xx, all(0.5))
                    .fma(xx, one);
            DoubleVector odd = xx.fma(all(-1.0 / 39916800), all(-1.0 / 362880))
                    .fma(xx, all(-1.0 / 5040))
                    .fma(xx, all(-1.0 / 120))
                    .fma(xx, all(-1.0 / 6))
                    .fma(xx, all(-1));
            LongVector exponent = rounded.reinterpretAsLongs().lanewise(VectorOperators.LSHL, 52);
            DoubleVector decay =
                    odd.fma(x, even).reinterpretAsLongs().add(exponent).reinterpretAsDoubles();
            t.fma(all(q), all(p)).mul(decay).intoArray(slopes, i);
            t.fma(all(b), all(a)).fma(t, one).mul(decay).intoArray(values, i);
        }
    }

    private static DoubleVector all(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }
}
