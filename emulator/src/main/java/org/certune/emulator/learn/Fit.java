package org.certune.emulator.learn;

import java.util.Optional;

/** A model, with the fitter that it came from. */
record Fit(StateFitter fitter, StateModel model) {

    Fit refitted(int rounds) {
        return new Fit(fitter, fitter.fit(model, rounds));
    }

    /** A fit to free runs, fitted again with the weight of the errors that it left; any other as it is. */
    Fit reweighted() {
        return fitter.runsFree() ? new Fit(fitter.ofFreeRuns(model), model).refitted(2) : this;
    }

    HiddenState state() {
        return fitter.hidden().orElseThrow();
    }

    /** The same model, nearer its best through another state. A vessel is less linear, and takes two steps. */
    Fit through(HiddenState other) {
        StateFitter moved = fitter.through(Optional.of(other));
        return new Fit(moved, moved.fitWeights(model, other.isVessel() ? 2 : 1));
    }
}
