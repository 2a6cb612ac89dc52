package org.certune.engine.suggest;

import java.util.OptionalDouble;
import org.certune.core.Help;
import org.certune.core.InputException;

/** An entry of {@code measures} whose values the user measures. */
public record UntypedMeasure(
        @Help("Makes the measure a requirement.") OptionalDouble atMost) {
    public UntypedMeasure {
        InputException.require(Double.isFinite(atMost.orElse(0)), "atMost", "the limit must be finite");
    }
}
