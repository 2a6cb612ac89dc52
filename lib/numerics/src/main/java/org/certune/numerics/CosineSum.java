package org.certune.numerics;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static org.certune.numerics.MultiplyAdd.FUSED;
import static org.certune.numerics.Vectors.SPECIES;
import static org.certune.numerics.Vectors.WIDTH;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;

/** Evaluates Σ aⱼ·cos 2π(fⱼ·x + pⱼ) to about 1e-12 of Σ|aⱼ|. It holds scratch space, so it serves one thread. */
public final class CosineSum {
    /** Adding and then subtracting this rounds to a whole number. */
    private static final double ROUNDER = 0x1.8p52;

    // The coefficients of Chebyshev's series of cos 2πx on |x| ≤ ½.
    private static final DoubleVector C0 = broadcast(SPECIES, 0.9999999999990644);
    private static final DoubleVector C2 = broadcast(SPECIES, -19.73920880157146);
    private static final DoubleVector C4 = broadcast(SPECIES, 64.93939395776869);
    private static final DoubleVector C6 = broadcast(SPECIES, -85.45681453483411);
    private static final DoubleVector C8 = broadcast(SPECIES, 60.24458622484855);
    private static final DoubleVector C10 = broadcast(SPECIES, -26.425616553381143);
    private static final DoubleVector C12 = broadcast(SPECIES, 7.899160081955676);
    private static final DoubleVector C14 = broadcast(SPECIES, -1.69687514443325);
    private static final DoubleVector C16 = broadcast(SPECIES, 0.24376283982596839);

    /** The coordinates that the vector kernel adds itself. Rows of zeros stand in where there are fewer. */
    private static final int FUSED_ROWS = 2;

    private final double[] amplitudes;
    private final double[] phases;

    /** The coordinate of each row of frequencies. */
    private final int[] used;

    private final double[][] rows;
    private final double[] turns;
    private final double[] lanes = new double[WIDTH];

    /** Frequencies are {@code [coordinate][wave]} in cycles per unit, and phases are in cycles. A coordinate that does not matter may have none. */
    public CosineSum(double[] amplitudes, double[][] frequencies, double[] phases) {
        int size = Vectors.padded(phases.length);
        this.amplitudes = Arrays.copyOf(amplitudes, size);
        this.phases = Arrays.copyOf(phases, size);
        used = Tabulate.indices(frequencies.length, d -> frequencies[d].length > 0);
        rows = new double[Math.max(FUSED_ROWS, used.length)][];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = row < used.length ? Arrays.copyOf(frequencies[used[row]], size) : new double[size];
        }
        turns = new double[used.length > FUSED_ROWS ? size : 0];
    }

    public double at(double[] point) {
        double[] starts = phases;
        if (used.length > FUSED_ROWS) {
            starts = turns;
            System.arraycopy(phases, 0, turns, 0, turns.length);
            for (int row = FUSED_ROWS; row < used.length; row++) {
                Vectors.addScaled(along(row, point), rows[row], turns);
            }
        }
        return starts.length == 0 ? 0 : cosines(starts, along(0, point), along(1, point));
    }

    private double along(int row, double[] point) {
        return row < used.length ? point[used[row]] : 0;
    }

    /** The series is summed in two chains of alternate powers, which run side by side. */
    private double cosines(double[] starts, double first, double second) {
        DoubleVector rounder = broadcast(SPECIES, ROUNDER);
        DoubleVector alongFirst = broadcast(SPECIES, first);
        DoubleVector alongSecond = broadcast(SPECIES, second);
        DoubleVector sum = DoubleVector.zero(SPECIES);
        double[] firsts = rows[0];
        double[] seconds = rows[1];
        for (int i = 0; i < starts.length; i += WIDTH) {
            DoubleVector turn = DoubleVector.fromArray(SPECIES, firsts, i)
                    .mul(alongFirst)
                    .add(DoubleVector.fromArray(SPECIES, seconds, i).mul(alongSecond))
                    .add(DoubleVector.fromArray(SPECIES, starts, i));
            DoubleVector x = turn.sub(turn.add(rounder).sub(rounder));
            DoubleVector x2 = x.mul(x);
            DoubleVector x4 = x2.mul(x2);
            DoubleVector even = FUSED ? x4.fma(C16, C12) : x4.mul(C16).add(C12);
            DoubleVector odd = FUSED ? x4.fma(C14, C10) : x4.mul(C14).add(C10);
            even = FUSED ? even.fma(x4, C8) : even.mul(x4).add(C8);
            odd = FUSED ? odd.fma(x4, C6) : odd.mul(x4).add(C6);
            even = FUSED ? even.fma(x4, C4) : even.mul(x4).add(C4);
            odd = FUSED ? odd.fma(x4, C2) : odd.mul(x4).add(C2);
            even = FUSED ? even.fma(x4, C0) : even.mul(x4).add(C0);
            DoubleVector cosine = FUSED ? odd.fma(x2, even) : odd.mul(x2).add(even);
            sum = sum.add(cosine.mul(DoubleVector.fromArray(SPECIES, amplitudes, i)));
        }
        sum.intoArray(lanes, 0);
        return Vectors.sumOfLanes(lanes, 0);
    }
}
