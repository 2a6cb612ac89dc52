package org.certune.engine.fit;

import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.Workers;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.Log;
import org.certune.core.plant.Validation;
import org.certune.engine.Settings;
import org.certune.engine.emulator.EmulatorTables;
import org.certune.engine.emulator.Emulators;
import org.certune.engine.emulator.Fitted;
import org.certune.engine.emulator.Wording;
import org.certune.engine.result.Provenance;
import org.certune.engine.result.Published;
import org.certune.host.study.Study;
import org.certune.results.Json;
import org.certune.results.ResultFolder;
import org.certune.systems.local.LocalAnalysis;
import org.certune.validation.Objection;

/** The {@code fit} command. */
public record Fitter(Emulators emulators, ResultFolder folder, Settings settings, Workers workers, Wording wording) {

    @Inject
    public Fitter {}

    public Published<FitResult> fit(Study study) {
        Log log = emulators.readLog(study);

        Fitted fitted = emulators.fit(study, log);
        Emulator emulator = fitted.emulator();
        List<Validation> heldOut = fitted.assessment().record();
        List<Validation> validations = heldOut.isEmpty() ? fitted.validation() : heldOut;
        Map<String, FitResult.Accuracy> outputs = new LinkedHashMap<>();
        validations.forEach(validation -> outputs.put(validation.output(), FitResult.Accuracy.of(validation)));

        List<Objection> objections = fitted.against(
                IntStream.range(0, log.signals().inputs().size()).boxed().collect(Collectors.toSet()));
        EmulatorTables tables =
                EmulatorTables.of(study, fitted, validations, LocalAnalysis.PLANTS, settings.rootSeed(), workers);
        FitResult result = new FitResult(
                wording.of(fitted),
                emulator.period(),
                heldOut.isEmpty() ? FitResult.HeldOut.BLOCKS : FitResult.HeldOut.VALIDATION,
                outputs,
                tables.local().behavior(),
                objections.stream().map(wording::of).toList(),
                objections,
                fitted.settings(),
                Provenance.of(study, settings, Optional.of(fitted.dataDigest())),
                tables);
        Map<String, String> files = new LinkedHashMap<>(tables.files());
        LinearModelFile.of(emulator, tables.local())
                .ifPresent(model -> files.put(LinearModelFile.NAME, Json.pretty(model)));
        return new Published<>(result, folder.publish("fit", result, files));
    }
}
