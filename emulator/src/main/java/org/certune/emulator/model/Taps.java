package org.certune.emulator.model;

import java.util.List;
import org.certune.core.plant.Regressor;
import org.certune.numerics.Tabulate;

/**
 * How one signal enters a model: as {@code count} averages over adjoining spans, from {@code delay} steps back.
 *
 * @param spacing the samples in the newest span
 * @param doubling whether each older span is twice as long as the last, for a long memory that keeps recent detail
 */
public record Taps(int signal, int delay, int count, int spacing, boolean doubling) {
    /** Single samples in succession. */
    public static Taps of(int signal, int delay, int count) {
        return new Taps(signal, delay, count, 1, false);
    }

    List<Regressor> regressors() {
        return Tabulate.list(count, i -> new Regressor(signal, delay + span(i), delay + span(i + 1) - 1));
    }

    /** The samples that the first {@code taps} taps cover. */
    int span(int taps) {
        return spacing * (doubling ? (1 << taps) - 1 : taps);
    }

    public Taps withDelay(int steps) {
        return new Taps(signal, steps, count, spacing, doubling);
    }

    public Taps withCount(int taps) {
        return new Taps(signal, delay, taps, spacing, doubling);
    }
}
