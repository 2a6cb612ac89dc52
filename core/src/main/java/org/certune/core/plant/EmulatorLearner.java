package org.certune.core.plant;

import org.certune.core.Progress;
import org.certune.core.Workers;

/**
 * Fits emulators, and restores saved ones.
 *
 * @param <O> the study's {@code emulator} section
 * @param <S> the type of {@link Emulator#snapshot}
 */
public interface EmulatorLearner<O extends Record, S extends Record> {
    /** The same log and options give the same emulator, whatever the workers. */
    Emulator fit(Log log, O options, Workers workers, Progress progress);

    /** The emulator that took {@code snapshot} after being fitted with {@code options}, to the last bit. */
    Emulator restore(S snapshot, O options);
}
