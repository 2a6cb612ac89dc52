package org.certune.optimizer.acquisition;

import java.util.function.ToDoubleFunction;
import org.certune.core.Seed;
import org.certune.core.search.Acquisition;
import org.certune.core.search.Belief;
import org.certune.core.search.JointPosterior;

/** An acquisition function that looks at several points together. */
interface JointAcquisition extends Acquisition {
    ToDoubleFunction<double[]> logWorth(JointPosterior posterior, Belief belief, Seed seed);

    @Override
    default ToDoubleFunction<double[]> logWorth(Belief belief, Seed seed) {
        return logWorth((JointPosterior) belief.objective(), belief, seed);
    }

    @Override
    default boolean needsJointPosterior() {
        return true;
    }
}
