package org.certune.core.search;

/**
 * What a search expects of a point that it has not tried.
 *
 * @param objective the median, within the values that it has seen
 * @param feasibility the probability that every constraint holds
 */
public record Outlook(double objective, double feasibility) {}
