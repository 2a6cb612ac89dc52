package org.certune.core.search;

import java.util.function.ToDoubleFunction;
import org.certune.core.ExtensionPoint;
import org.certune.core.Seed;

/**
 * Says what a trial at a point is worth if the point proves feasible. The search weighs that by the probability of
 * feasibility, which is sound only for a worth that is never negative; so the contract asks for its logarithm.
 */
@ExtensionPoint(name = "acquisition function", provider = AcquisitionProvider.class)
public interface Acquisition {
    /** The logarithm of the worth of each point, to be maximised. It should be smooth, and finite far into the tails. */
    ToDoubleFunction<double[]> logWorth(Belief belief, Seed seed);

    /** If so, it is paired only with a {@link JointSurrogate}, and {@link Belief#objective} is a {@link JointPosterior}. */
    default boolean needsJointPosterior() {
        return false;
    }
}
