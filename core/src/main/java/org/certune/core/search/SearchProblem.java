package org.certune.core.search;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * All that a search knows beforehand.
 *
 * @param constraints how many constraints each evaluation reports
 * @param evaluations the budget
 * @param starts points to try first, such as today's tuning
 * @param noisy whether a second evaluation of a point would give other values
 * @param rounding gives the point that would be evaluated for any point within the bounds, such as one that can be typed
 */
public record SearchProblem(
        List<Dimension> dimensions,
        int constraints,
        int evaluations,
        List<double[]> starts,
        boolean noisy,
        UnaryOperator<double[]> rounding) {
    public SearchProblem {
        dimensions = List.copyOf(dimensions);
        starts = List.copyOf(starts);
    }

    /** A problem whose points are evaluated just as they are asked for. */
    public SearchProblem(
            List<Dimension> dimensions, int constraints, int evaluations, List<double[]> starts, boolean noisy) {
        this(dimensions, constraints, evaluations, starts, noisy, UnaryOperator.identity());
    }
}
