package org.certune.problem;

import java.nio.file.Path;
import java.util.Optional;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.plant.Log;
import org.certune.host.study.Study;
import org.certune.logs.DataOptions;
import org.certune.logs.LogReader;
import org.certune.logs.Units;

/** A study's {@code data} section, with the folder that its files are named from. Faults are keyed from the study's root. */
public record LogSource(DataOptions options, Path folder) {
    private static final String SECTION = "data";

    public static LogSource of(Study study) {
        return new LogSource(study.section(SECTION, DataOptions.class).value(), study.folder());
    }

    public Log read(Progress progress) {
        return InputException.within(SECTION, () -> LogReader.read(options, folder, progress));
    }

    /** The held-out record, if there is one, at the period of the log that is learnt from. */
    public Optional<Log> readValidation(double period, Progress progress) {
        return InputException.within(SECTION, () -> LogReader.readValidation(options, folder, period, progress));
    }

    public Units units() {
        return Units.of(options, folder);
    }
}
