package org.certune.core.search;

import java.util.List;

/**
 * What a search knows of the objective, which it minimises. Points and values are on the surrogate's scales.
 *
 * @param incumbent the value to beat: that of the best feasible trial or, with noise, the best posterior mean at one
 * @param unit the size, near the incumbent, of one unit of the objective as the user knows it
 * @param feasible the points of the feasible trials; at least one
 * @param candidates points that may be tried, in random order, spread over the space and dense near the best trials
 */
public record Belief(
        Posterior objective, double incumbent, double unit, List<double[]> feasible, List<double[]> candidates) {}
