package org.certune.emulator.model;

import java.util.List;
import org.certune.core.plant.Regressor;

/**
 * What one output's next value depends on.
 *
 * @param taps one entry for each signal, in order; the output's own has no delay, a spacing of 1 and at least one tap
 */
public record Structure(int output, List<Taps> taps) {
    public Structure {
        taps = List.copyOf(taps);
    }

    /** How many of its own values the output remembers. */
    public int order() {
        return taps.get(output).count();
    }

    public List<Regressor> regressors() {
        return taps.stream().flatMap(entry -> entry.regressors().stream()).toList();
    }

    /** The place among the regressors of a signal's first tap. */
    public int firstOf(int signal) {
        return taps.stream().limit(signal).mapToInt(Taps::count).sum();
    }

    public int size() {
        return firstOf(taps.size());
    }

    public Structure with(Taps changed) {
        return new Structure(
                output,
                taps.stream()
                        .map(old -> old.signal() == changed.signal() ? changed : old)
                        .toList());
    }
}
