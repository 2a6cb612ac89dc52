package org.certune.core.plant;

import org.certune.core.ExtensionPoint;

/** A first-principles model of the plant. The emulator starts from it, and learns its error from the log. */
@ExtensionPoint(name = "prior plant model", provider = PriorPlantProvider.class)
@FunctionalInterface
public interface PriorPlant {
    /**
     * A new evaluator, for one thread, of the outputs one {@code period} from now, in the log's units. Its regressors
     * are the present values of all the signals, by signal number. A model that does not suit these signals is refused
     * with an {@link org.certune.core.InputException}.
     */
    MeanFunction mean(Signals signals, double period);
}
