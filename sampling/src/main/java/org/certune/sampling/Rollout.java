package org.certune.sampling;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.Signals;

/**
 * One scenario's run, before it is measured.
 *
 * @param steps how many steps ended in each status
 */
record Rollout(Trajectory trajectory, int leftBy, long[] steps, Optional<String> failure) {
    Set<Integer> movedInputs(Signals signals) {
        return IntStream.range(0, signals.inputs().size())
                .filter(input -> moved(signals.ofInput(input)))
                .boxed()
                .collect(Collectors.toSet());
    }

    private boolean moved(int signal) {
        return Arrays.stream(trajectory.values()[signal])
                .anyMatch(value -> value != trajectory.rest()[signal]);
    }
}
