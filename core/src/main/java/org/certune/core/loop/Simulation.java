package org.certune.core.loop;

/** One design's closed loop under one seed. A scenario's outcome depends on its number alone. */
@FunctionalInterface
public interface Simulation {
    /** Runs scenarios {@code first} to {@code first + count - 1} as one batch, on the caller's thread. */
    Outcomes run(int first, int count);
}
