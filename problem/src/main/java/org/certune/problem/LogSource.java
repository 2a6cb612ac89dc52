package org.certune.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.plant.Log;
import org.certune.host.study.Binder;
import org.certune.host.study.Node;
import org.certune.host.study.Study;
import org.certune.logs.DataOptions;
import org.certune.logs.LogReader;
import org.certune.logs.Units;
import org.certune.logs.WrittenModel;

/** A study's {@code data} section, with the folder that its files are named from. Faults are keyed from the study's root. */
public record LogSource(DataOptions options, Path folder) {
    static final String SECTION = "data";

    public static LogSource of(Study study) {
        InputException.require(
                study.has(SECTION),
                SECTION,
                "this section is missing; add it, as in data: {files: [log.csv], outputs: [level], inputs: [valve]}");
        return InputException.within(SECTION, () -> of(study.root().child(SECTION), study.binder(), study.folder()));
    }

    public static LogSource of(Node section, Binder binder, Path folder) {
        return new LogSource(binder.bind(section, DataOptions.class).value(), folder);
    }

    public Log read(Progress progress) {
        return InputException.within(SECTION, () -> LogReader.read(options, folder, progress));
    }

    /** One log for each file, as the experiments that a model of this sample time is fitted to. */
    public List<Log> readExperiments(Optional<Double> sampleTime, Progress progress) {
        return InputException.within(
                SECTION, () -> LogReader.readFor(new WrittenModel(sampleTime), options, folder, progress));
    }

    /** The held-out record, if there is one, at the period of the log that is learnt from. */
    public Optional<Log> readValidation(double period, Progress progress) {
        return InputException.within(SECTION, () -> LogReader.readValidation(options, folder, period, progress));
    }

    public Units units() {
        return Units.of(options, folder);
    }

    /** Each signal's full column name, by its short name. */
    public Map<String, String> headings() {
        return Units.headings(options, folder);
    }
}
