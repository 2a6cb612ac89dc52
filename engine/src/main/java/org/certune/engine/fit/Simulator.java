package org.certune.engine.fit;

import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.certune.core.Numbers;
import org.certune.core.Progress;
import org.certune.core.plant.Band;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.engine.Settings;
import org.certune.engine.emulator.Emulators;
import org.certune.engine.emulator.Fitted;
import org.certune.engine.emulator.Wording;
import org.certune.engine.result.Provenance;
import org.certune.engine.result.Published;
import org.certune.host.study.Study;
import org.certune.problem.SimulationInput;
import org.certune.results.ResultFolder;
import org.certune.validation.ExcursionPolicy;
import org.certune.validation.Forecaster;

/** The {@code simulate} command. */
public record Simulator(
        Emulators emulators, ResultFolder folder, Settings settings, Progress progress, Wording wording) {
    private static final String TABLE = "prediction.csv";

    @Inject
    public Simulator {}

    public SimulationResult simulate(Study study, Path input) {
        Log log = emulators.readLog(study);
        SimulationInput schedule = SimulationInput.read(input, log.signals(), progress);
        Fitted fitted = emulators.fit(study, log);
        Emulator emulator = fitted.emulator();
        progress.note("each row is one step of " + Numbers.brief(emulator.period()));
        warn(fitted, schedule);
        List<Band> bands = Forecaster.forecast(
                emulator,
                schedule.values(),
                schedule.history(),
                settings.rootSeed().derive("simulate"));
        Map<String, Band> outputs = new LinkedHashMap<>();
        log.signals().outputs().forEach(name -> outputs.put(name, bands.get(outputs.size())));
        return new SimulationResult(
                wording.of(fitted),
                emulator.period(),
                schedule.history(),
                outputs,
                Provenance.of(study, settings, Optional.of(fitted.dataDigest())));
    }

    /** Makes the prediction the folder's result. */
    public Published<SimulationResult> publish(SimulationResult prediction) {
        return new Published<>(prediction, folder.publish("simulate", prediction, Map.of(TABLE, prediction.table())));
    }

    /** Whether the folder is free for a prediction: it holds no result, or an earlier prediction. */
    public boolean mayPublish() {
        return !Files.exists(folder.path().resolve(ResultFolder.RESULT))
                || Files.exists(folder.path().resolve(TABLE));
    }

    /** Says where the log cannot back the prediction. */
    private void warn(Fitted fitted, SimulationInput schedule) {
        Signals signals = fitted.log().signals();
        Set<Integer> moved = new TreeSet<>();
        for (int signal = signals.outputs().size(); signal < signals.count(); signal++) {
            var logged = fitted.log().statistics(signal);
            var asked = Arrays.stream(schedule.values()[signal]).summaryStatistics();
            double margin = ExcursionPolicy.DEFAULT.lasting() * (logged.getMax() - logged.getMin());
            if (asked.getMin() < logged.getMin() - margin || asked.getMax() > logged.getMax() + margin) {
                progress.note(
                        signals.all().get(signal) + " goes beyond what was logged, " + Numbers.brief(logged.getMin())
                                + " to " + Numbers.brief(logged.getMax()) + ", so the prediction is an extrapolation");
            }
            if (asked.getMin() < asked.getMax() && signal < signals.ofDisturbance(0)) {
                moved.add(signal - signals.ofInput(0));
            }
        }
        fitted.against(moved).stream().map(wording::of).forEach(progress::note);
    }
}
