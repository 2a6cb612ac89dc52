package org.certune.testkit;

import static org.certune.testkit.Checks.dot;
import static org.certune.testkit.Checks.random;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.Arrays;
import java.util.stream.Stream;
import org.certune.core.qp.QpMethod;
import org.certune.core.qp.QpSolver;
import org.certune.core.qp.QuadraticProgram;
import org.junit.jupiter.api.DynamicTest;

/** The suite for {@link QpMethod}. Each program is built around its own minimiser, from the optimality conditions. */
final class QpContract {
    private static final int VARIABLES = 4;
    private static final int ROWS = 6;
    private static final int ACTIVE_ROWS = 2;
    private static final int PROGRAMS = 10;

    private QpContract() {}

    static Stream<DynamicTest> tests(QpMethod method) {
        return Stream.of(
                dynamicTest("finds known minimisers, whatever it solved before", () -> {
                    QuadraticProgram program = QuadraticProgram.allocate(VARIABLES, ROWS);
                    QpSolver reused = method.solverFor(program);
                    for (int seed = 0; seed < PROGRAMS; seed++) {
                        double[] minimiser = fill(program, seed);
                        double[] solution = solve(reused);
                        assertArrayEquals(minimiser, solution, 1e-4);
                        assertArrayEquals(solve(method.solverFor(program)), solution);
                    }
                }),
                dynamicTest("leaves the program as it is", () -> {
                    QuadraticProgram program = QuadraticProgram.allocate(VARIABLES, ROWS);
                    fill(program, 0);
                    String before = text(program);
                    solve(method.solverFor(program));
                    assertEquals(before, text(program));
                }),
                dynamicTest("says when there is no solution", () -> {
                    QuadraticProgram program = QuadraticProgram.allocate(VARIABLES, ROWS);
                    fill(program, 0);
                    Arrays.setAll(program.rows()[1], variable -> -program.rows()[0][variable]);
                    program.limits()[1] = -program.limits()[0] - 1;
                    assertFalse(method.solverFor(program).solve(new double[VARIABLES]));
                }));
    }

    private static double[] solve(QpSolver solver) {
        double[] solution = new double[VARIABLES];
        assertTrue(solver.solve(solution), "the program is feasible");
        return solution;
    }

    /** Sets g = −H·x − Σ active normals, so that x is the minimiser and every active multiplier is 1. */
    private static double[] fill(QuadraticProgram program, long seed) {
        double[][] draws = random(seed, ROWS + 2, VARIABLES, -1, 1);
        double[] minimiser = draws[ROWS];
        double[] coupling = draws[ROWS + 1];
        for (int i = 0; i < VARIABLES; i++) {
            for (int j = i; j < VARIABLES; j++) {
                program.hessian()[i][j] = coupling[i] * coupling[j] + (i == j ? 1 : 0);
            }
            program.gradient()[i] = -minimiser[i] - coupling[i] * dot(coupling, minimiser) + (i == 0 ? 1 : 0);
            program.lower()[i] = i == 0 ? minimiser[0] : Double.NEGATIVE_INFINITY;
            program.upper()[i] = i < 2 ? minimiser[i] + 1 : Double.POSITIVE_INFINITY;
            for (int row = 0; row < ACTIVE_ROWS; row++) {
                program.gradient()[i] -= draws[row][i];
            }
        }
        for (int row = 0; row < ROWS; row++) {
            System.arraycopy(draws[row], 0, program.rows()[row], 0, VARIABLES);
            program.limits()[row] = dot(draws[row], minimiser) + (row < ACTIVE_ROWS ? 0 : 0.5);
        }
        program.limits()[ROWS - 1] = Double.POSITIVE_INFINITY;
        return minimiser;
    }

    private static String text(QuadraticProgram program) {
        return Arrays.deepToString(new Object[] {
            program.hessian(), program.gradient(), program.lower(), program.upper(), program.rows(), program.limits()
        });
    }
}
