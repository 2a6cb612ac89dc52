package org.certune.formula;

import java.util.ArrayList;
import java.util.List;
import org.certune.systems.expression.Graph;
import org.certune.systems.expression.Term;

/**
 * One step of x' = f(x), as terms.
 *
 * @param next the states after the step
 * @param errors the estimate of each state's error
 */
record Substep(List<Term> next, List<Term> errors) {
    /** A way of taking one. */
    interface Scheme {
        Substep step(Graph graph, List<Term> states, List<Term> rates, Term length);
    }

    /** base + Σ weight·stage. */
    static List<Term> combine(List<Term> base, double[] weights, List<List<Term>> stages) {
        List<Term> sum = new ArrayList<>(base);
        for (int stage = 0; stage < weights.length; stage++) {
            for (int i = 0; i < sum.size(); i++) {
                sum.set(i, sum.get(i).plus(stages.get(stage).get(i).times(weights[stage])));
            }
        }
        return sum;
    }

    /** length·f(at). */
    static List<Term> moves(Graph graph, List<Term> states, List<Term> rates, Term length, List<Term> at) {
        return graph.substitute(rates, Graph.pairs(states, at)).stream()
                .map(length::times)
                .toList();
    }
}
