package org.certune.core.loop;

import java.util.function.ToDoubleFunction;
import org.certune.core.ExtensionPoint;

/** One number that judges a closed loop; smaller is better. */
@FunctionalInterface
@ExtensionPoint(name = "measure", provider = MeasureProvider.class)
public interface Measure {
    /**
     * The scorer for this plant, which several threads call at once. A score that is NaN or infinite fails the
     * scenario. Throws {@link org.certune.core.InputException} where the options do not fit the plant.
     */
    ToDoubleFunction<Trajectory> on(Plant plant);
}
