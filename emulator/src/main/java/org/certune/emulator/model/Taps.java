package org.certune.emulator.model;

import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.plant.Regressor;

/** How one signal enters a model: {@code count} averages of {@code spacing} samples each, from {@code delay} back. */
public record Taps(int signal, int delay, int count, int spacing) {
    List<Regressor> regressors() {
        return IntStream.range(0, count)
                .mapToObj(i -> new Regressor(signal, delay + i * spacing, delay + (i + 1) * spacing - 1))
                .toList();
    }

    public Taps withDelay(int steps) {
        return new Taps(signal, steps, count, spacing);
    }

    public Taps withCount(int taps) {
        return new Taps(signal, delay, taps, spacing);
    }
}
