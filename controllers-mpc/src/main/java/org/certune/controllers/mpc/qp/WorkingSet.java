package org.certune.controllers.mpc.qp;

import java.util.Arrays;
import org.certune.numerics.Vectors;

/** The constraints that are held as equalities, with their multipliers and the factors Q·R of their normals. */
final class WorkingSet {
    /** A normal with less than this share of its squared length outside the set's span depends on the set. */
    private static final double DEPENDENT = 1e-22;

    /** Gram-Schmidt is repeated where it leaves less than this share of the squared length. */
    private static final double CANCELLED = 1e-2;

    private final int size;
    private final double[][] basis;

    /** R by columns: {@code [member][basis vector]}. */
    private final double[][] columns;

    private final int[] members;
    private final boolean[] held;
    private final double[] multipliers;

    /** How fast each multiplier falls as that of the entering constraint grows. */
    private final double[] rates;

    private int count;

    WorkingSet(int size, int constraints) {
        this.size = size;
        // The place after the last member holds the entering constraint.
        basis = new double[size + 1][size];
        columns = new double[size + 1][size + 1];
        members = new int[size];
        held = new boolean[constraints];
        multipliers = new double[size];
        rates = new double[size];
    }

    void clear() {
        while (count > 0) {
            held[members[--count]] = false;
        }
    }

    boolean holds(int constraint) {
        return held[constraint];
    }

    /**
     * Moves {@code point} until a violated constraint holds, letting go of each member whose multiplier falls to zero on
     * the way. Returns false where no point meets it together with the members.
     */
    boolean enforce(int constraint, double[] normal, double violation, double[] point) {
        double length = Vectors.dot(normal, normal, 0, size);
        double remaining = violation;
        double multiplier = 0;
        while (true) {
            double free = split(normal, length);
            double whole = count < size && free > DEPENDENT * length ? remaining / free : Double.POSITIVE_INFINITY;
            int leaving = firstToLeave(whole);
            double step = leaving < 0 ? whole : multipliers[leaving] / rates[leaving];
            if (!Double.isFinite(step)) {
                return false;
            }
            Vectors.addScaled(-step, rates, multipliers, 0, count);
            Vectors.addScaled(-step, basis[count], point, 0, size);
            multiplier += step;
            remaining -= step * free;
            if (leaving < 0) {
                admit(constraint, multiplier, Math.sqrt(free));
                return true;
            }
            release(leaving);
        }
    }

    /** Splits a normal into its coordinates in the basis and a remainder, whose squared length it returns. */
    private double split(double[] normal, double length) {
        System.arraycopy(normal, 0, basis[count], 0, size);
        Arrays.fill(columns[count], 0, count, 0);
        double free = orthogonalize();
        return free < CANCELLED * length ? orthogonalize() : free;
    }

    private double orthogonalize() {
        double[] remainder = basis[count];
        for (int i = 0; i < count; i++) {
            double along = Vectors.dot(basis[i], remainder, 0, size);
            Vectors.addScaled(-along, basis[i], remainder, 0, size);
            columns[count][i] += along;
        }
        return Vectors.dot(remainder, remainder, 0, size);
    }

    /** The member whose multiplier reaches zero first, or −1 where none does within {@code whole}. */
    private int firstToLeave(double whole) {
        System.arraycopy(columns[count], 0, rates, 0, count);
        int leaving = -1;
        double shortest = whole;
        for (int i = count - 1; i >= 0; i--) {
            rates[i] /= columns[i][i];
            Vectors.addScaled(-rates[i], columns[i], rates, 0, i);
            if (rates[i] > 0 && multipliers[i] < shortest * rates[i]) {
                shortest = multipliers[i] / rates[i];
                leaving = i;
            }
        }
        return leaving;
    }

    private void admit(int constraint, double multiplier, double remainderLength) {
        Vectors.scale(1 / remainderLength, basis[count], 0, size);
        columns[count][count] = remainderLength;
        members[count] = constraint;
        multipliers[count] = multiplier;
        held[constraint] = true;
        count++;
    }

    private void release(int member) {
        held[members[member]] = false;
        count--;
        double[] spare = columns[member];
        System.arraycopy(columns, member + 1, columns, member, count - member);
        System.arraycopy(members, member + 1, members, member, count - member);
        System.arraycopy(multipliers, member + 1, multipliers, member, count - member);
        columns[count] = spare;
        for (int i = member; i < count; i++) {
            clearBelowDiagonal(i);
        }
    }

    /** A Givens rotation of rows i and i + 1 of R, and of the two basis vectors. */
    private void clearBelowDiagonal(int i) {
        double length = Math.sqrt(Vectors.dot(columns[i], columns[i], i, i + 2));
        double cos = columns[i][i] / length;
        double sin = columns[i][i + 1] / length;
        for (int member = i; member < count; member++) {
            double[] column = columns[member];
            double upper = column[i];
            column[i] = cos * upper + sin * column[i + 1];
            column[i + 1] = cos * column[i + 1] - sin * upper;
        }
        double[] first = basis[i];
        double[] second = basis[i + 1];
        for (int k = 0; k < size; k++) {
            double old = first[k];
            first[k] = cos * old + sin * second[k];
            second[k] = cos * second[k] - sin * old;
        }
    }
}
