package org.certune.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An orthonormal basis that grows a column at a time, by the modified Gram-Schmidt process. */
public final class GramSchmidt {
    private static final double ROUNDING = 1e-13;

    private final List<double[]> basis = new ArrayList<>();
    private final double dependent;
    private double logVolume;

    public GramSchmidt() {
        this(ROUNDING);
    }

    /** A column of which less than this share of its length is new lies in the span of the others, and becomes 0. */
    public GramSchmidt(double dependent) {
        this.dependent = dependent;
    }

    /** Takes the basis's part out of {@code column}, in place, and returns its coordinates. */
    public double[] remove(double[] column) {
        double[] coordinates = new double[basis.size()];
        for (int i = 0; i < coordinates.length; i++) {
            coordinates[i] = Vectors.dot(basis.get(i), column, 0, column.length);
            Vectors.addScaled(-coordinates[i], basis.get(i), column, 0, column.length);
        }
        return coordinates;
    }

    /** Adds a column, which it keeps and overwrites, and returns that column of R in A = Q·R, down to the diagonal. */
    public double[] add(double[] column) {
        double before = Math.sqrt(Vectors.squares(column));
        double[] coordinates = Arrays.copyOf(remove(column), basis.size() + 1);
        double length = Math.sqrt(Vectors.squares(column));
        boolean independent = length > dependent * before;
        if (independent) {
            Vectors.scale(1 / length, column);
            logVolume += Math.log(length);
        } else {
            Arrays.fill(column, 0);
        }
        coordinates[basis.size()] = independent ? length : 0;

        basis.add(column);
        return coordinates;
    }

    /** ln det R, over the columns that were independent. */
    public double logVolume() {
        return logVolume;
    }
}
