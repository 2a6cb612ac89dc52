package org.certune.emulator.learn;

import java.util.List;
import java.util.function.Supplier;

/**
 * The ways of modelling one output, for cross-validation to choose among.
 *
 * @param first the model that the likelihood prefers
 * @param plain a model that cannot run wild, and so shows for how long a free run of this plant means anything
 * @param curved whether the plant is clearly not linear
 * @param rivals fits the others, which is worth its time only where the first is in doubt
 */
public record Finalists(Finalist first, Finalist plain, boolean curved, Supplier<List<Finalist>> rivals) {
    static Finalists only(Finalist finalist) {
        return new Finalists(finalist, finalist, false, List::of);
    }
}
