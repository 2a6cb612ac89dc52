package org.certune.controllers.mpc.qp;

import java.util.Arrays;
import org.certune.core.qp.QpSolver;
import org.certune.core.qp.QuadraticProgram;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Vectors;

/**
 * The dual method of Goldfarb and Idnani (1983): start at the unconstrained minimum, and enforce one violated
 * constraint after another. With H = L·Lᵀ and w = Lᵀx the cost is a squared distance, so each move is a projection.
 * Only the constraints that enter are brought into those coordinates.
 */
final class ActiveSetSolver implements QpSolver {
    /** A violation that is smaller than this, relative to the constraint's limit or 1, is rounding. */
    private static final double TOLERANCE = 1e-10;

    private static final double TIGHT = 1e-3;

    private static final int NONE = -1;

    private final QuadraticProgram program;
    private final int size;
    private final double[][] factor;
    private final WorkingSet working;
    private final double[] point;
    private final double[] normal;

    /** The rows that were violated at the last full scan; the others are looked at only once these hold. */
    private final int[] suspects;

    private int suspectCount;

    ActiveSetSolver(QuadraticProgram program) {
        this.program = program;
        size = program.variables();
        factor = new double[size][size];
        working = new WorkingSet(size, 2 * size + program.limits().length);
        point = new double[size];
        normal = new double[size];
        suspects = new int[program.limits().length];
    }

    @Override
    public boolean solve(double[] solution) {
        for (int i = 0; i < size; i++) {
            System.arraycopy(program.hessian()[i], i, factor[i], i, size - i);
            point[i] = -program.gradient()[i];
        }
        Cholesky cholesky = Cholesky.inPlace(factor, size).orElse(null);
        if (cholesky == null) {
            return false;
        }
        cholesky.forward(point);
        working.clear();
        // A second pass takes in those that the first pushed over their limits.
        for (int pass = 0; pass < 2; pass++) {
            if (!enforceTight(cholesky)) {
                return false;
            }
        }
        return enforceRest(cholesky, solution);
    }

    /**
     * An SQP poses each program about its last answer, so the constraints that are tight at the origin are mostly those
     * of the solution. Taking them first is a warm start that needs no memory.
     */
    private boolean enforceTight(Cholesky cholesky) {
        for (int constraint = 0; constraint < 2 * size + suspects.length; constraint++) {
            double limit = limit(constraint);
            if (limit < TIGHT && !working.holds(constraint)) {
                writeNormal(constraint, cholesky);
                double violation = Vectors.dot(normal, point, 0, size) - limit;
                if (counts(constraint, violation) && !working.enforce(constraint, normal, violation, point)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean enforceRest(Cholesky cholesky, double[] solution) {
        suspectCount = 0;
        for (int moves = 10 * (size + suspects.length); moves >= 0; moves--) {
            System.arraycopy(point, 0, solution, 0, size);
            cholesky.backward(solution);
            int entering = mostViolated(solution);
            if (entering == NONE) {
                return Double.isFinite(Vectors.dot(solution, solution, 0, size));
            }
            writeNormal(entering, cholesky);
            if (!working.enforce(entering, normal, violation(entering, solution), point)) {
                return false;
            }
        }
        return false;
    }

    /** Constraints are numbered: the lower bounds, the upper bounds, the rows. Bounds are cheap, so they go first. */
    private int mostViolated(double[] x) {
        int bound = worstBound(x);
        if (bound != NONE) {
            return bound;
        }
        int row = worstSuspect(x);
        if (row != NONE) {
            return row;
        }
        for (suspectCount = 0; suspectCount < suspects.length; suspectCount++) {
            suspects[suspectCount] = suspectCount;
        }
        return worstSuspect(x);
    }

    private int worstBound(double[] x) {
        int worst = NONE;
        double largest = 0;
        for (int i = 0; i < size; i++) {
            double below = program.lower()[i] - x[i];
            double above = x[i] - program.upper()[i];
            if (below > largest && counts(i, below)) {
                largest = below;
                worst = i;
            }
            if (above > largest && counts(size + i, above)) {
                largest = above;
                worst = size + i;
            }
        }
        return worst;
    }

    /** Also clears the suspects that now hold. */
    private int worstSuspect(double[] x) {
        int worst = NONE;
        double largest = 0;
        int kept = 0;
        for (int i = 0; i < suspectCount; i++) {
            int row = suspects[i];
            double violation = violation(2 * size + row, x);
            if (counts(2 * size + row, violation)) {
                suspects[kept++] = row;
                if (violation > largest) {
                    largest = violation;
                    worst = 2 * size + row;
                }
            }
        }
        suspectCount = kept;
        return worst;
    }

    private boolean counts(int constraint, double violation) {
        return violation > TOLERANCE * (1 + Math.abs(limit(constraint))) && !working.holds(constraint);
    }

    private double violation(int constraint, double[] x) {
        double value = constraint < size
                ? -x[constraint]
                : constraint < 2 * size
                        ? x[constraint - size]
                        : Vectors.dot(program.rows()[constraint - 2 * size], x, 0, size);
        return value - limit(constraint);
    }

    /** The b of a constraint written as a·x ≤ b. */
    private double limit(int constraint) {
        if (constraint < size) {
            return -program.lower()[constraint];
        }
        return constraint < 2 * size ? program.upper()[constraint - size] : program.limits()[constraint - 2 * size];
    }

    /** Writes L⁻¹a. */
    private void writeNormal(int constraint, Cholesky cholesky) {
        if (constraint < 2 * size) {
            Arrays.fill(normal, 0);
            normal[constraint < size ? constraint : constraint - size] = constraint < size ? -1 : 1;
        } else {
            System.arraycopy(program.rows()[constraint - 2 * size], 0, normal, 0, size);
        }
        cholesky.forward(normal);
    }
}
