package org.certune.engine.tune;

import java.util.OptionalDouble;
import org.certune.core.InputException;

/** A measure that may be a requirement. */
public interface Limited {
    OptionalDouble atMost();

    OptionalDouble atLeast();

    static void check(OptionalDouble atMost, OptionalDouble atLeast) {
        InputException.require(Double.isFinite(atMost.orElse(0)), "atMost", "the limit must be finite");
        InputException.require(Double.isFinite(atLeast.orElse(0)), "atLeast", "the limit must be finite");
        InputException.require(
                atMost.isEmpty() || atLeast.isEmpty(),
                "atLeast",
                "give atMost or atLeast; for both, write the measure twice");
    }

    /** Whether the measure is a margin, which nobody means to minimise. */
    default boolean largerIsBetter() {
        return false;
    }

    /** −1 where the promise is from below, and otherwise 1. The search and the bounds see the measure times this. */
    default double sign() {
        return atLeast().isPresent() || (atMost().isEmpty() && largerIsBetter()) ? -1 : 1;
    }

    /** The upper limit on the measure times its sign; +∞ where there is none. */
    default double signedLimit() {
        return atLeast().isPresent() ? -atLeast().getAsDouble() : atMost().orElse(Double.POSITIVE_INFINITY);
    }
}
