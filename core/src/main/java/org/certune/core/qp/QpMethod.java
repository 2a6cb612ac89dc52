package org.certune.core.qp;

import org.certune.core.ExtensionPoint;

/** A way to solve convex quadratic programs. It is immutable, and starts a solver for each thread. */
@FunctionalInterface
@ExtensionPoint(name = "QP solver", provider = QpMethodProvider.class)
public interface QpMethod {
    /** A solver, with its own scratch space, for whatever {@code program} holds at each call. */
    QpSolver solverFor(QuadraticProgram program);
}
