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
    private static final int ROWS = Products.TILE_ROWS;
    private static final int COLUMNS = 2 * WIDTH;
    /** A power of two, with which the compiler lifts the range checks out of the loop. */
    private static final int STRIDE = 8;

    private final int size;
    /** {@code [tile][term · STRIDE + row]}. */
    private final double[][] tiles;

    public PackedFactor(Cholesky factor) {
        size = factor.size();
        tiles = new double[(size + ROWS - 1) / ROWS][];
        for (int tile = 0; tile < tiles.length; tile++) {
            tiles[tile] = pack(factor, tile * ROWS);
        }
    }

    private static double[] pack(Cholesky factor, int first) {
        double[] tile = new double[(first + ROWS) * STRIDE];
        for (int row = first; row < Math.min(factor.size(), first + ROWS); row++) {
            for (int term = 0; term <= row; term++) {
                int at = term * STRIDE - first;
                double sum = term < first ? -factor.lower(row, term) : term == row ? 1 : 0;
                for (int above = first; above < row; above++) {
                    sum -= factor.lower(row, above) * tile[at + above];
                }
                tile[at + row] = sum / factor.lower(row, row);
            }
        }
        return tile;
    }

    /** Scratch space to solve for so many vectors, on one thread. */
    public double[][] scratch(int vectors) {
        return new double[(vectors + COLUMNS - 1) / COLUMNS][tiles.length * ROWS * COLUMNS];
    }

    /** x ← L⁻¹x for each of the vectors, independent of the others to the last bit. */
    public void forward(double[][] vectors, double[][] scratch) {
        for (double[] group : scratch) {
            Arrays.fill(group, size * COLUMNS, group.length, 0);
        }
        for (int v = 0; v < vectors.length; v++) {
            double[] group = scratch[v / COLUMNS];
            for (int i = 0; i < size; i++) {
                group[i * COLUMNS + v % COLUMNS] = vectors[v][i];
            }
        }
        // The factor is larger than the cache, so each tile is fetched once for all the vectors.
        for (int tile = 0; tile < tiles.length; tile++) {
            for (double[] group : scratch) {
                solveTile(tiles[tile], group, (tile + 1) * ROWS);
            }
        }
        for (int v = 0; v < vectors.length; v++) {
            double[] group = scratch[v / COLUMNS];
            for (int i = 0; i < size; i++) {
                vectors[v][i] = group[i * COLUMNS + v % COLUMNS];
            }
        }
    }

    /** It is one long method because vectors that cross a call may be boxed. */
    private static void solveTile(double[] tile, double[] x, int terms) {
        DoubleVector left0 = DoubleVector.zero(SPECIES);
        DoubleVector right0 = left0;
        DoubleVector left1 = left0;
        DoubleVector right1 = left0;
        DoubleVector left2 = left0;
        DoubleVector right2 = left0;
        DoubleVector left3 = left0;
        DoubleVector right3 = left0;
        DoubleVector left4 = left0;
        DoubleVector right4 = left0;
        DoubleVector left5 = left0;
        DoubleVector right5 = left0;
        for (int k = 0; k < terms; k++) {
            DoubleVector left = DoubleVector.fromArray(SPECIES, x, k * COLUMNS);
            DoubleVector right = DoubleVector.fromArray(SPECIES, x, k * COLUMNS + WIDTH);
            DoubleVector weight = DoubleVector.broadcast(SPECIES, tile[k * STRIDE]);
            left0 = fma(left, weight, left0);
            right0 = fma(right, weight, right0);
            weight = DoubleVector.broadcast(SPECIES, tile[k * STRIDE + 1]);
            left1 = fma(left, weight, left1);
            right1 = fma(right, weight, right1);
            weight = DoubleVector.broadcast(SPECIES, tile[k * STRIDE + 2]);
            left2 = fma(left, weight, left2);
            right2 = fma(right, weight, right2);
            weight = DoubleVector.broadcast(SPECIES, tile[k * STRIDE + 3]);
            left3 = fma(left, weight, left3);
            right3 = fma(right, weight, right3);
            weight = DoubleVector.broadcast(SPECIES, tile[k * STRIDE + 4]);
            left4 = fma(left, weight, left4);
            right4 = fma(right, weight, right4);
            weight = DoubleVector.broadcast(SPECIES, tile[k * STRIDE + 5]);
            left5 = fma(left, weight, left5);
            right5 = fma(right, weight, right5);
        }
        int at = (terms - ROWS) * COLUMNS;
        left0.intoArray(x, at);
        right0.intoArray(x, at + WIDTH);
        left1.intoArray(x, at + 2 * WIDTH);
        right1.intoArray(x, at + 3 * WIDTH);
        left2.intoArray(x, at + 4 * WIDTH);
        right2.intoArray(x, at + 5 * WIDTH);
        left3.intoArray(x, at + 6 * WIDTH);
        right3.intoArray(x, at + 7 * WIDTH);
        left4.intoArray(x, at + 8 * WIDTH);
        right4.intoArray(x, at + 9 * WIDTH);
        left5.intoArray(x, at + 10 * WIDTH);
        right5.intoArray(x, at + 11 * WIDTH);
    }
}
