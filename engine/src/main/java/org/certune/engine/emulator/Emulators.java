package org.certune.engine.emulator;

import jakarta.inject.Inject;
import java.util.Optional;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.Workers;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.EmulatorLearner;
import org.certune.core.plant.Log;
import org.certune.core.plant.Snapshot;
import org.certune.engine.Product;
import org.certune.host.study.Bound;
import org.certune.host.study.Study;
import org.certune.problem.LogSource;
import org.certune.results.Digest;
import org.certune.results.ResultFolder;
import org.certune.validation.Assessment;
import org.certune.validation.CoveredEmulator;
import org.certune.validation.Gate;

/** Reads a study's log, and fits and assesses its emulator, or reuses those in the result folder if nothing has changed. */
public record Emulators(ResultFolder folder, Workers workers, Progress progress) {
    private static final String KEPT = "emulator";

    /** What the cache holds. */
    public record Kept(StoredEmulator emulator, Assessment assessment) {}

    @Inject
    public Emulators {}

    public Log readLog(Study study) {
        return LogSource.of(study).read(progress);
    }

    /** The assessment includes the study's validation record, if it has one. */
    public Fitted fit(Study study, Log log) {
        Optional<Log> heldOut = LogSource.of(study).readValidation(log.period(), progress);
        Fitted fitted = fitOrReuse(study, log);
        return heldOut.map(record -> fitted.with(InputException.within(
                        "data.validation", () -> Gate.validate(fitted.assessment(), fitted.emulator(), record))))
                .orElse(fitted);
    }

    private Fitted fitOrReuse(Study study, Log log) {
        Bound<EmulatorSection> section = EmulatorSection.of(study);

        String digest = Digest.of(
                Product.version(),
                Digest.ofLog(log),
                section.settings(),
                study.binder().origins(study.root().child("emulator")));
        Optional<Kept> kept = folder.kept(KEPT, digest, Kept.class);
        if (kept.isPresent()) {
            progress.note("reusing the emulator fitted earlier to the same data and settings");
            return Fitted.restore(section, log, kept.get().emulator())
                    .with(kept.get().assessment());
        }
        Fitted fitted = fitAfresh(study, log, progress);
        folder.keep(KEPT, digest, new Kept(fitted.stored(), fitted.assessment()));
        return fitted;
    }

    /** Fits the study's emulator to any log, and neither reads nor writes the folder. */
    public Fitted fitAfresh(Study study, Log log, Progress stages) {
        Bound<EmulatorSection> section = EmulatorSection.of(study);
        EmulatorLearner learner = section.value().learner();
        try {
            Gate.requireUsable(log);
            Emulator emulator = learner.fit(log, workers, stages);
            Snapshot snapshot = emulator.snapshot();
            return workers.both(
                    () -> StoredEmulator.of(section, snapshot),
                    () -> Gate.assess(learner, emulator, log, workers),
                    (stored, assessment) ->
                            new Fitted(log, CoveredEmulator.of(emulator, log), section, stored, assessment));
        } catch (InputException fault) {
            throw fault.below(fault.key().isEmpty() ? "data" : "emulator");
        }
    }
}
