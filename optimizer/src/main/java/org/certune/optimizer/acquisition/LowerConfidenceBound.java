package org.certune.optimizer.acquisition;

import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.search.Acquisition;
import org.certune.core.search.AcquisitionProvider;
import org.certune.core.search.Prediction;

/** The gain of mean − width·scale over the incumbent. Without constraints, it is largest where that bound is least. */
@Help("How far an optimistic bound on the objective lies below the best trial.")
public final class LowerConfidenceBound implements AcquisitionProvider<LowerConfidenceBound.Options> {
    public record Options(
            @Help("How many standard deviations the bound lies below the mean; more explores more.") @Default("2")
            double width) {
        public Options {
            InputException.require(width >= 0 && Double.isFinite(width), "width", "the width must be 0 or more");
        }
    }

    @Override
    public String id() {
        return "lower-confidence-bound";
    }

    @Override
    public Acquisition create(Options options) {
        return (belief, seed) -> point -> {
            Prediction law = belief.objective().predict(point);
            return Tails.logGain(law.mean() - options.width() * law.scale(), law, belief.incumbent());
        };
    }
}
