package org.certune.engine.emulator;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.plant.CrossValidated;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.core.plant.Validation;
import org.certune.host.study.Bound;
import org.certune.results.Digest;
import org.certune.validation.Assessment;
import org.certune.validation.CoveredEmulator;
import org.certune.validation.Objection;

/**
 * An emulator with the log that it came from, and what the gate found.
 *
 * @param emulator its paths say when they leave the log
 */
public record Fitted(
        Log log,
        CoveredEmulator emulator,
        Bound<EmulatorSection> section,
        StoredEmulator stored,
        Assessment assessment) {

    /** From the cache, or in another process; it has no assessment yet. */
    public static Fitted restore(Bound<EmulatorSection> section, Log log, StoredEmulator stored) {
        CoveredEmulator emulator = CoveredEmulator.of(section.value().learner().restore(stored), log);
        Assessment none = new Assessment(new CrossValidated.Result(0, List.of()), false, List.of(), List.of());
        return new Fitted(log, emulator, section, stored, none);
    }

    Fitted with(Assessment changed) {
        return new Fitted(log, emulator, section, stored, changed);
    }

    public String dataDigest() {
        return Digest.ofLog(log);
    }

    /** What is deployed with a controller that uses only the mean. */
    public StoredEmulator storedMean() {
        return StoredEmulator.of(section, emulator.meanSnapshot());
    }

    /** The {@code emulator} section with its defaults filled in. */
    public Object settings() {
        return section.settings();
    }

    /** For each output, how blocks of the log were predicted by fits that left them out. */
    public List<Validation> validation() {
        return assessment.blocks().outputs();
    }

    /** Why no loop that moves these inputs (by their place among the inputs) can be certified. */
    public List<Objection> against(Set<Integer> drivenInputs) {
        return section.value().gate()
                ? assessment.against(
                        drivenInputs.stream().map(log.signals().inputs()::get).collect(Collectors.toSet()))
                : List.of();
    }

    /** The inputs that no certified loop may move, and the disturbances too where the whole emulator is refused. */
    List<String> refused() {
        Signals signals = log.signals();
        return IntStream.range(signals.ofInput(0), signals.count())
                .filter(cause -> !against(
                                cause < signals.ofDisturbance(0) ? Set.of(cause - signals.ofInput(0)) : Set.of())
                        .isEmpty())
                .mapToObj(signals.all()::get)
                .toList();
    }
}
