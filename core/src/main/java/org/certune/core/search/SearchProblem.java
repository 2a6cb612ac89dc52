package org.certune.core.search;

import java.util.List;

/**
 * All that a search knows beforehand.
 *
 * @param constraints how many constraints each evaluation reports
 * @param evaluations the budget
 * @param starts points to try first, such as today's tuning
 * @param noisy whether a second evaluation of a point would give other values
 */
public record SearchProblem(
        List<Dimension> dimensions, int constraints, int evaluations, List<double[]> starts, boolean noisy) {
    public SearchProblem {
        dimensions = List.copyOf(dimensions);
        starts = List.copyOf(starts);
    }
}
