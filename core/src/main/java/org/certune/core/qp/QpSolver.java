package org.certune.core.qp;

/** Solves one {@link QuadraticProgram} again and again as its numbers change, on one thread. */
@FunctionalInterface
public interface QpSolver {
    /**
     * Writes the minimiser, and leaves the program as it is. The answer must not depend on earlier calls, since
     * scenarios share a solver.
     *
     * @return false where the program is infeasible or the method broke down; {@code solution} then means nothing
     */
    boolean solve(double[] solution);
}
