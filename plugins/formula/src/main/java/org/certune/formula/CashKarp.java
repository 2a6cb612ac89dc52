package org.certune.formula;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.certune.systems.expression.Graph;
import org.certune.systems.expression.Term;

/** The explicit Runge–Kutta method of order 5(4) in Cash and Karp, ACM TOMS 16 (1990). */
final class CashKarp {
    private static final double[][] OFFSETS = {
        {},
        {0.2},
        {3.0 / 40, 9.0 / 40},
        {0.3, -0.9, 1.2},
        {-11.0 / 54, 2.5, -70.0 / 27, 35.0 / 27},
        {1631.0 / 55296, 175.0 / 512, 575.0 / 13824, 44275.0 / 110592, 253.0 / 4096}
    };
    private static final double[] WEIGHTS = {37.0 / 378, 0, 250.0 / 621, 125.0 / 594, 0, 512.0 / 1771};
    private static final double[] ERROR_WEIGHTS = {
        -277.0 / 64512, 0, 6925.0 / 370944, -6925.0 / 202752, -277.0 / 14336, 277.0 / 7084
    };

    private CashKarp() {}

    static Substep step(Graph graph, List<Term> states, List<Term> rates, Term length) {
        List<List<Term>> stages = new ArrayList<>();
        for (double[] offsets : OFFSETS) {
            stages.add(Substep.moves(graph, states, rates, length, Substep.combine(states, offsets, stages)));
        }
        List<Term> zeros = Collections.nCopies(states.size(), graph.constant(0));
        return new Substep(Substep.combine(states, WEIGHTS, stages), Substep.combine(zeros, ERROR_WEIGHTS, stages));
    }
}
