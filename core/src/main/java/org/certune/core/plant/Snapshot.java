package org.certune.core.plant;

import org.certune.core.InputException;

/**
 * All that {@link EmulatorLearner#restore} needs, beyond its options. It is deployed with a controller that uses the
 * model, so it should hold no more of the log than the model does.
 *
 * @param version of the data's layout; raise it when an old snapshot can no longer be read as the new record
 * @param data numbers, strings, enums, and arrays, lists and records of them
 */
public record Snapshot(int version, Record data) {

    /** A snapshot as the host stored it. */
    public interface Reader {
        int version();

        /** The data, matched to the record's components by name. */
        <R extends Record> R read(Class<R> type);

        /** The data, which is refused unless it has this version. */
        default <R extends Record> R read(int expected, Class<R> type) {
            InputException.require(
                    version() == expected,
                    "the saved emulator has version " + version() + ", and this release reads " + expected
                            + "; use the release that wrote it, or certify again");
            return read(type);
        }
    }
}
