package org.certune.inputdesign;

import java.util.Comparator;
import java.util.List;
import org.certune.core.design.SignalSpace;

/**
 * A point of a space, as a bench found it.
 *
 * @param violation how far it is outside the limits; 0 within them
 * @param moved the coordinates whose change has improved it, the latest first
 */
record Candidate(SignalSpace space, double[] point, double score, double violation, List<Integer> moved) {
    /** One that has a score comes first, then one within the limits or nearer to them, then the higher score. */
    static final Comparator<Candidate> BEST_FIRST = Comparator.<Candidate, Boolean>comparing(
                    candidate -> !Double.isFinite(candidate.score))
            .thenComparingDouble(Candidate::violation)
            .thenComparing(Comparator.comparingDouble(Candidate::score).reversed());

    double[][] values() {
        return space.signal(point);
    }
}
