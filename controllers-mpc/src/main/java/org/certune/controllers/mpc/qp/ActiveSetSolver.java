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
        suspectCount = 0;
        for (int moves = 10 * (size + suspects.length); moves >= 0; moves--) {
            System.arraycopy(point, 0, solution, 0, size);
            cholesky.backward(solution);
            int entering = mostViolated(solution);
            if (entering == NONE) {
                return Double.isFinite(Vectors.dot(solution, solution, 0, size));
            }
            writeNormal(entering);
            cholesky.forward(normal);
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
            if (below > largest && counts(i, below, program.lower()[i])) {
                largest = below;
                worst = i;
            }
            if (above > largest && counts(size + i, above, program.upper()[i])) {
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
            if (counts(2 * size + row, violation, program.limits()[row])) {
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

    private boolean counts(int constraint, double violation, double limit) {
        return violation > TOLERANCE * (1 + Math.abs(limit)) && !working.holds(constraint);
    }

    private double violation(int constraint, double[] x) {
        if (constraint < size) {
            return program.lower()[constraint] - x[constraint];
        }
        if (constraint < 2 * size) {
            return x[constraint - size] - program.upper()[constraint - size];
        }
        int row = constraint - 2 * size;
        return Vectors.dot(program.rows()[row], x, 0, size) - program.limits()[row];
    }

    private void writeNormal(int constraint) {
        if (constraint < 2 * size) {
            Arrays.fill(normal, 0);
            normal[constraint % size] = constraint < size ? -1 : 1;
        } else {
            System.arraycopy(program.rows()[constraint - 2 * size], 0, normal, 0, size);
        }
    }
}
