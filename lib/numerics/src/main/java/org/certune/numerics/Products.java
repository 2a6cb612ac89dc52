package org.certune.numerics;

import static org.certune.numerics.MultiplyAdd.fma;
import static org.certune.numerics.Vectors.SPECIES;
import static org.certune.numerics.Vectors.WIDTH;

import jdk.incubator.vector.DoubleVector;

/** The matrix product, on which the factorization and its solves are built. Matrices are arrays of rows. */
public final class Products {
    /** Rows that one tile keeps in registers: twelve sums hide the latency of a multiply-add, and sixteen registers hold them. */
    static final int TILE_ROWS = 6;

    private static final int COLUMN_ROWS = 4;

    private Products() {}

    /**
     * c[i][j] += factor·Σₖ a[i][k]·b[k][j], for i in {@code rows}, j in {@code columns} and k in {@code terms}. A
     * column's bits do not depend on the other columns, so columns may be independent scenarios. It is fastest on whole
     * vectors of columns.
     */
    public static void add(
            double factor, double[][] a, double[][] b, double[][] c, Span rows, Span columns, Span terms) {
        if (terms.from() >= terms.to()) {
            return;
        }
        int j = columns.from();
        while (j + WIDTH <= columns.to()) {
            int second = j + 2 * WIDTH <= columns.to() ? j + WIDTH : j;
            for (int i = rows.from(); i < rows.to(); i += TILE_ROWS) {
                addTile(factor, a, b, c, i, rows.to() - 1, j, second, terms.from(), terms.to());
            }
            j = second + WIDTH;
        }
        for (; j < columns.to(); j++) {
            for (int i = rows.from(); i < rows.to(); i += COLUMN_ROWS) {
                addColumn(factor, a, b, c, i, rows.to() - 1, j, terms.from(), terms.to());
            }
        }
    }

    /**
     * Six rows by two vectors. At an edge the last row or vector is computed twice, which is harmless because every
     * load comes before the first store. It is one long method because vectors that cross a call may be boxed.
     */
    private static void addTile(
            double factor,
            double[][] a,
            double[][] b,
            double[][] c,
            int i,
            int last,
            int j,
            int second,
            int from,
            int to) {
        int i1 = Math.min(i + 1, last);
        int i2 = Math.min(i + 2, last);
        int i3 = Math.min(i + 3, last);
        int i4 = Math.min(i + 4, last);
        int i5 = Math.min(i + 5, last);
        double[] a0 = a[i];
        double[] a1 = a[i1];
        double[] a2 = a[i2];
        double[] a3 = a[i3];
        double[] a4 = a[i4];
        double[] a5 = a[i5];
        DoubleVector s00 = DoubleVector.zero(SPECIES);
        DoubleVector s01 = s00;
        DoubleVector s10 = s00;
        DoubleVector s11 = s00;
        DoubleVector s20 = s00;
        DoubleVector s21 = s00;
        DoubleVector s30 = s00;
        DoubleVector s31 = s00;
        DoubleVector s40 = s00;
        DoubleVector s41 = s00;
        DoubleVector s50 = s00;
        DoubleVector s51 = s00;
        for (int k = from; k < to; k++) {
            DoubleVector left = DoubleVector.fromArray(SPECIES, b[k], j);
            DoubleVector right = DoubleVector.fromArray(SPECIES, b[k], second);
            DoubleVector weight = DoubleVector.broadcast(SPECIES, a0[k]);
            s00 = fma(left, weight, s00);
            s01 = fma(right, weight, s01);
            weight = DoubleVector.broadcast(SPECIES, a1[k]);
            s10 = fma(left, weight, s10);
            s11 = fma(right, weight, s11);
            weight = DoubleVector.broadcast(SPECIES, a2[k]);
            s20 = fma(left, weight, s20);
            s21 = fma(right, weight, s21);
            weight = DoubleVector.broadcast(SPECIES, a3[k]);
            s30 = fma(left, weight, s30);
            s31 = fma(right, weight, s31);
            weight = DoubleVector.broadcast(SPECIES, a4[k]);
            s40 = fma(left, weight, s40);
            s41 = fma(right, weight, s41);
            weight = DoubleVector.broadcast(SPECIES, a5[k]);
            s50 = fma(left, weight, s50);
            s51 = fma(right, weight, s51);
        }
        DoubleVector scale = DoubleVector.broadcast(SPECIES, factor);
        s00 = s00.mul(scale).add(DoubleVector.fromArray(SPECIES, c[i], j));
        s01 = s01.mul(scale).add(DoubleVector.fromArray(SPECIES, c[i], second));
        s10 = s10.mul(scale).add(DoubleVector.fromArray(SPECIES, c[i1], j));
        s11 = s11.mul(scale).add(DoubleVector.fromArray(SPECIES, c[i1], second));
        s20 = s20.mul(scale).add(DoubleVector.fromArray(SPECIES, c[i2], j));
        s21 = s21.mul(scale).add(DoubleVector.fromArray(SPECIES, c[i2], second));
        s30 = s30.mul(scale).add(DoubleVector.fromArray(SPECIES, c[i3], j));
        s31 = s31.mul(scale).add(DoubleVector.fromArray(SPECIES, c[i3], second));
        s40 = s40.mul(scale).add(DoubleVector.fromArray(SPECIES, c[i4], j));
        s41 = s41.mul(scale).add(DoubleVector.fromArray(SPECIES, c[i4], second));
        s50 = s50.mul(scale).add(DoubleVector.fromArray(SPECIES, c[i5], j));
        s51 = s51.mul(scale).add(DoubleVector.fromArray(SPECIES, c[i5], second));
        s00.intoArray(c[i], j);
        s01.intoArray(c[i], second);
        s10.intoArray(c[i1], j);
        s11.intoArray(c[i1], second);
        s20.intoArray(c[i2], j);
        s21.intoArray(c[i2], second);
        s30.intoArray(c[i3], j);
        s31.intoArray(c[i3], second);
        s40.intoArray(c[i4], j);
        s41.intoArray(c[i4], second);
        s50.intoArray(c[i5], j);
        s51.intoArray(c[i5], second);
    }

    /** Four rows of one column, in the tile's order of operations. */
    private static void addColumn(
            double factor, double[][] a, double[][] b, double[][] c, int i, int last, int j, int from, int to) {
        double[] a0 = a[i];
        double[] a1 = a[Math.min(i + 1, last)];
        double[] a2 = a[Math.min(i + 2, last)];
        double[] a3 = a[Math.min(i + 3, last)];
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        for (int k = from; k < to; k++) {
            double term = b[k][j];
            s0 = fma(term, a0[k], s0);
            s1 = fma(term, a1[k], s1);
            s2 = fma(term, a2[k], s2);
            s3 = fma(term, a3[k], s3);
        }
        for (int row = i; row <= Math.min(i + 3, last); row++) {
            double sum = row == i ? s0 : row == i + 1 ? s1 : row == i + 2 ? s2 : s3;
            c[row][j] += sum * factor;
        }
    }
}
