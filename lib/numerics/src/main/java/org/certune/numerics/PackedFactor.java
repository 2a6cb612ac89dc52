package org.certune.numerics;

import static org.certune.numerics.MultiplyAdd.fma;
import static org.certune.numerics.Vectors.SPECIES;
import static org.certune.numerics.Vectors.WIDTH;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;

/**
 * A Cholesky factor laid out for many forward solves, which it does twice as fast. A tile of rows with the diagonal block D
 * and the part M to its left is kept as D⁻¹·[−M, I], so that its part of the solution is one product. It is immutable.
 */
public final class PackedFactor {
    private static final int ROWS = 2 * WIDTH;

    /** Eight sums hide the latency of a multiply-add. With more, Java 17 keeps one of them in memory. */
    private static final int TOGETHER = 4;

    /** {@code [tile][half][term · WIDTH + row]}. Two halves share one index, which saves a third of the loop. */
    private final double[][][] tiles;

    public PackedFactor(Cholesky factor) {
        tiles = new double[(factor.size() + ROWS - 1) / ROWS][][];
        Arrays.setAll(tiles, tile -> pack(factor, tile * ROWS));
    }

    private static double[][] pack(Cholesky factor, int first) {
        double[][] rows = new double[ROWS][first + ROWS];
        double[][] halves = new double[2][(first + ROWS) * WIDTH];
        for (int i = 0; i < Math.min(ROWS, factor.size() - first); i++) {
            int row = first + i;
            for (int term = 0; term < first; term++) {
                rows[i][term] = -factor.lower(row, term);
            }
            rows[i][row] = 1;
            for (int above = 0; above < i; above++) {
                Vectors.addScaled(-factor.lower(row, first + above), rows[above], rows[i]);
            }
            for (int term = 0; term <= row; term++) {
                rows[i][term] /= factor.lower(row, row);
                halves[i / WIDTH][term * WIDTH + i % WIDTH] = rows[i][term];
            }
        }
        return halves;
    }

    /** The length of the vectors that it solves for: the factor's size, and then zeros. */
    public int paddedSize() {
        return tiles.length * ROWS;
    }

    /** x ← L⁻¹x for each of the vectors, independent of the others to the last bit. */
    public void forward(double[][] vectors) {
        int last = vectors.length - 1;
        // The factor is larger than the cache, so each tile is fetched once for all the vectors.
        for (int tile = 0; tile < tiles.length; tile++) {
            for (int v = 0; v <= last; v += TOGETHER) {
                solveTile(
                        tiles[tile][0],
                        tiles[tile][1],
                        (tile + 1) * ROWS,
                        vectors[v],
                        vectors[Math.min(v + 1, last)],
                        vectors[Math.min(v + 2, last)],
                        vectors[Math.min(v + 3, last)]);
            }
        }
    }

    /**
     * A vector may be given twice, since every load comes before the first store. It is one long method because vectors
     * that cross a call may be boxed.
     */
    private static void solveTile(
            double[] upper, double[] lower, int terms, double[] x0, double[] x1, double[] x2, double[] x3) {
        DoubleVector top0 = DoubleVector.zero(SPECIES);
        DoubleVector bottom0 = top0;
        DoubleVector top1 = top0;
        DoubleVector bottom1 = top0;
        DoubleVector top2 = top0;
        DoubleVector bottom2 = top0;
        DoubleVector top3 = top0;
        DoubleVector bottom3 = top0;
        for (int k = terms - 1; k >= 0; k--) {
            DoubleVector top = DoubleVector.fromArray(SPECIES, upper, k * WIDTH);
            DoubleVector bottom = DoubleVector.fromArray(SPECIES, lower, k * WIDTH);
            DoubleVector term = DoubleVector.broadcast(SPECIES, x0[k]);
            top0 = fma(top, term, top0);
            bottom0 = fma(bottom, term, bottom0);
            term = DoubleVector.broadcast(SPECIES, x1[k]);
            top1 = fma(top, term, top1);
            bottom1 = fma(bottom, term, bottom1);
            term = DoubleVector.broadcast(SPECIES, x2[k]);
            top2 = fma(top, term, top2);
            bottom2 = fma(bottom, term, bottom2);
            term = DoubleVector.broadcast(SPECIES, x3[k]);
            top3 = fma(top, term, top3);
            bottom3 = fma(bottom, term, bottom3);
        }
        int at = terms - ROWS;
        top0.intoArray(x0, at);
        bottom0.intoArray(x0, at + WIDTH);
        top1.intoArray(x1, at);
        bottom1.intoArray(x1, at + WIDTH);
        top2.intoArray(x2, at);
        bottom2.intoArray(x2, at + WIDTH);
        top3.intoArray(x3, at);
        bottom3.intoArray(x3, at + WIDTH);
    }
}
