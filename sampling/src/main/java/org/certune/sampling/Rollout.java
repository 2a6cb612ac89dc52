package org.certune.sampling;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.certune.core.loop.Trajectory;

/**
 * One scenario's run of one case, before it is measured.
 *
 * @param leftBy the signal by which it left the data
 * @param excursion how far it went beyond the data
 * @param steps how many steps ended in each status
 * @param movedInputs those that a controller or a load took from rest
 */
record Rollout(
        Trajectory trajectory,
        OptionalInt leftBy,
        double excursion,
        long[] steps,
        Set<Integer> movedInputs,
        Optional<String> failure) {}
