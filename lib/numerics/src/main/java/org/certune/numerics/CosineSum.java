package org.certune.numerics;

import static org.certune.numerics.MultiplyAdd.fma;
import static org.certune.numerics.Vectors.SPECIES;
import static org.certune.numerics.Vectors.WIDTH;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;

/** Evaluates Σ aⱼ·cos 2π(fⱼ·x + pⱼ) to about 1e-12 of Σ|aⱼ|. It holds scratch space, so it serves one thread. */
public final class CosineSum {
    /** Adding and then subtracting this rounds to a whole number. */
    private static final double ROUNDER = 0x1.8p52;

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
        if (used.length <= FUSED_ROWS) {
            return phases.length == 0 ? 0 : cosines(phases, along(0, point), along(1, point));
        }
        System.arraycopy(phases, 0, turns, 0, turns.length);
        for (int row = FUSED_ROWS; row < used.length; row++) {
            Vectors.addScaled(along(row, point), rows[row], turns);
        }
        return cosines(turns, along(0, point), along(1, point));
    }

    private double along(int row, double[] point) {
        return row < used.length ? point[used[row]] : 0;
    }

    /** Chebyshev's series of cos 2πx on |x| ≤ ½, to x¹⁶, in two chains of alternate powers that run side by side. */
    private double cosines(double[] starts, double first, double second) {
        DoubleVector rounder = all(ROUNDER);
        DoubleVector sum = DoubleVector.zero(SPECIES);
        double[] firsts = rows[0];
        double[] seconds = rows[1];
        for (int i = 0; i < starts.length; i += WIDTH) {
            DoubleVector turn = DoubleVector.fromArray(SPECIES, starts, i);
            turn = fma(DoubleVector.fromArray(SPECIES, firsts, i), all(first), turn);
            turn = fma(DoubleVector.fromArray(SPECIES, seconds, i), all(second), turn);
            DoubleVector x = turn.sub(turn.add(rounder).sub(rounder));
            DoubleVector x2 = x.mul(x);
            DoubleVector x4 = x2.mul(x2);
            DoubleVector even = fma(x4, all(0.24376283982596839), all(7.899160081955676));
            DoubleVector odd = fma(x4, all(-1.69687514443325), all(-26.425616553381143));
            even = fma(even, x4, all(60.24458622484855));
            odd = fma(odd, x4, all(-85.45681453483411));
            even = fma(even, x4, all(64.93939395776869));
            odd = fma(odd, x4, all(-19.73920880157146));
            even = fma(even, x4, all(0.9999999999990644));
            sum = fma(fma(odd, x2, even), DoubleVector.fromArray(SPECIES, amplitudes, i), sum);
        }
        sum.intoArray(lanes, 0);
        return Vectors.sumOfLanes(lanes, 0);
    }

    private static DoubleVector all(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }
}
