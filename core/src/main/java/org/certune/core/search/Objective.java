package org.certune.core.search;

/** What a search minimises. Both jobs meet the optimizer through this alone. */
public interface Objective {
    SearchProblem problem();

    /** Evaluates {@code point} as trial number {@code index}, from 0. The same arguments give the same trial. */
    Trial evaluate(double[] point, int index);
}
