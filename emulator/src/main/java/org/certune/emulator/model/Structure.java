package org.certune.emulator.model;

import java.util.List;
import java.util.function.UnaryOperator;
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
        int first = 0;
        for (int earlier = 0; earlier < signal; earlier++) {
            first += taps.get(earlier).count();
        }
        return first;
    }

    public int size() {
        return firstOf(taps.size());
    }

    /** The place among the regressors of the output's newest value. */
    public int own() {
        return firstOf(output);
    }

    /** The taps of the signals that have any. */
    public List<Taps> used() {
        return taps.stream().filter(entry -> entry.count() > 0).toList();
    }

    public Structure with(Taps changed) {
        return map(old -> old.signal() == changed.signal() ? changed : old);
    }

    public Structure withOrder(int order) {
        return with(Taps.of(output, 0, order));
    }

    public Structure map(UnaryOperator<Taps> change) {
        return new Structure(output, taps.stream().map(change).toList());
    }
}
