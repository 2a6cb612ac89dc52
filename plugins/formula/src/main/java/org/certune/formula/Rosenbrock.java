package org.certune.formula;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.certune.systems.expression.Graph;
import org.certune.systems.expression.Term;

/**
 * One step of x' = f(x) as terms, by the A-stable Rosenbrock method of order 4(3) in Shampine, ACM TOMS 8 (1982). The
 * linear solves are written out, so zeros of the Jacobian cost nothing and the step can be differentiated.
 */
final class Rosenbrock {
    private static final double GAMMA = 0.5;
    /** Where each stage evaluates f; the last reuses the third's. */
    private static final double[][] OFFSETS = {{}, {2}, {48.0 / 25, 6.0 / 25}, {48.0 / 25, 6.0 / 25}};

    private static final double[][] COUPLINGS = {{}, {-8}, {372.0 / 25, 12.0 / 5}, {-112.0 / 125, -54.0 / 125, -0.4}};
    private static final double[] WEIGHTS = {19.0 / 9, 0.5, 25.0 / 108, 125.0 / 108};
    private static final double[] ERROR_WEIGHTS = {17.0 / 54, 7.0 / 36, 0, 125.0 / 108};

    private Rosenbrock() {}

    static Substep step(Graph graph, List<Term> states, List<Term> rates, Term length) {
        Term[][] factors = factor(graph, states, rates, length.times(GAMMA));
        List<List<Term>> stages = new ArrayList<>();
        for (int stage = 0; stage < WEIGHTS.length; stage++) {
            List<Term> moves =
                    Substep.moves(graph, states, rates, length, Substep.combine(states, OFFSETS[stage], stages));
            stages.add(solve(factors, Substep.combine(moves, COUPLINGS[stage], stages)));
        }
        List<Term> zeros = Collections.nCopies(states.size(), graph.constant(0));
        return new Substep(Substep.combine(states, WEIGHTS, stages), Substep.combine(zeros, ERROR_WEIGHTS, stages));
    }

    /**
     * The LU factors of I − γhJ, with the reciprocals of U's diagonal. There is no pivoting: a bad pivot shows as a
     * large error, and a shorter step brings the matrix nearer to I.
     */
    private static Term[][] factor(Graph graph, List<Term> states, List<Term> rates, Term scale) {
        int n = states.size();
        Term[][] lu = new Term[n][n];
        for (int j = 0; j < n; j++) {
            List<Term> column = graph.derivatives(rates, states.get(j));
            for (int i = 0; i < n; i++) {
                lu[i][j] = graph.constant(i == j ? 1 : 0).minus(scale.times(column.get(i)));
            }
        }
        for (int k = 0; k < n; k++) {
            lu[k][k] = lu[k][k].reciprocal();
            for (int i = k + 1; i < n; i++) {
                lu[i][k] = lu[i][k].times(lu[k][k]);
                for (int j = k + 1; j < n; j++) {
                    lu[i][j] = lu[i][j].minus(lu[i][k].times(lu[k][j]));
                }
            }
        }
        return lu;
    }

    /** γ(I − γhJ)⁻¹ times {@code right}. */
    private static List<Term> solve(Term[][] lu, List<Term> right) {
        Term[] x = right.stream().map(term -> term.times(GAMMA)).toArray(Term[]::new);
        for (int i = 0; i < x.length; i++) {
            for (int k = 0; k < i; k++) {
                x[i] = x[i].minus(lu[i][k].times(x[k]));
            }
        }
        for (int i = x.length - 1; i >= 0; i--) {
            for (int k = i + 1; k < x.length; k++) {
                x[i] = x[i].minus(lu[i][k].times(x[k]));
            }
            x[i] = x[i].times(lu[i][i]);
        }
        return List.of(x);
    }
}
