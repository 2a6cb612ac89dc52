package org.certune.controllers.mpc;

import java.util.Arrays;
import org.certune.controllers.mpc.Formulation.Goal;
import org.certune.core.qp.QuadraticProgram;
import org.certune.numerics.Products;
import org.certune.numerics.Span;
import org.certune.numerics.Vectors;

/** The Gauss-Newton terms of the tracking errors e: the gradient SᵀWe and the Hessian SᵀWS, for the sensitivities S. */
final class TrackingCost {
    /** Rows of the Hessian that are formed together. */
    private static final int BLOCK = 12;

    private final Formulation formulation;
    private final Goal[] tracked;

    /** S, with a row for each stage and tracked output. */
    private final double[][] slopes;

    /** SᵀW. */
    private final double[][] weighted;

    TrackingCost(Formulation formulation, Sensitivities sensitivities) {
        this.formulation = formulation;
        tracked = Arrays.stream(formulation.goals)
                .filter(goal -> goal.weight() > 0)
                .toArray(Goal[]::new);
        slopes = new double[formulation.horizon * tracked.length][];
        Arrays.setAll(slopes, row -> sensitivities.of(row / tracked.length, tracked[row % tracked.length].output()));
        weighted = new double[formulation.variables()][slopes.length];
    }

    void addTo(QuadraticProgram program, Forecast forecast) {
        int slacks = formulation.limited.length;
        int row = 0;
        for (int stage = 0; stage < formulation.horizon; stage++) {
            for (Goal goal : tracked) {
                double weight = formulation.weight(goal, stage);
                double error = forecast.predicted(goal.output(), stage) - forecast.setpoints[stage][goal.output()];
                for (int i = slacks, to = formulation.variablesThrough(stage); i < to; i++) {
                    weighted[i][row] = weight * slopes[row][i];
                    program.gradient()[i] += weighted[i][row] * error;
                }
                row++;
            }
        }
        int size = weighted.length;
        for (int first = slacks; first < size; first += BLOCK) {
            // A move acts only on its own stage and later ones. Whole vectors of columns may reach below the diagonal.
            Span terms = new Span((first - slacks) / formulation.drives.length * tracked.length, slopes.length);
            Span columns = new Span(Math.max(0, size - Vectors.padded(size - first)), size);
            Span rows = new Span(first, Math.min(size, first + BLOCK));
            Products.add(1, weighted, slopes, program.hessian(), rows, columns, terms);
        }
    }
}
