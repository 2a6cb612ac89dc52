package org.certune.core.loop;

import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;

/** The promise to be made: with confidence 1 − δ, all measures hold together in at least 1 − ε of scenarios. */
public record Guarantee(
        @Help("The share of scenarios that may break the promise.") @Default("0.1")
        double epsilon,

        @Help("The chance that the certificate itself is wrong.") @Default("1e-4")
        double delta,

        @Help("How the number of scenarios is worked out.") @Default("binomial")
        Bound bound) {
    /** The inequality behind a certificate. */
    public enum Bound {
        /** Tukey's statistically equivalent blocks. It is exact for any distribution. */
        BINOMIAL,
        /** The published bound, which splits ε and δ evenly among the measures. */
        UNION
    }

    public Guarantee {
        InputException.require(epsilon > 0 && epsilon < 1, "epsilon", "epsilon must lie between 0 and 1, such as 0.1");
        InputException.require(delta > 0 && delta < 1, "delta", "delta must lie between 0 and 1, such as 1e-4");
    }

    public Guarantee withDelta(double newDelta) {
        return new Guarantee(epsilon, newDelta, bound);
    }
}
