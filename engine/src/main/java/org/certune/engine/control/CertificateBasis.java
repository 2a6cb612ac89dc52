package org.certune.engine.control;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.engine.emulator.Fitted;
import org.certune.engine.emulator.StoredEmulator;
import org.certune.host.study.Node;
import org.certune.host.study.Study;
import org.certune.results.Json;
import tools.jackson.databind.JsonNode;

/**
 * {@code baseline.json}: what a certificate rests on, against which {@code check} compares later logs. A running
 * controller does not read it, so it need not be deployed.
 *
 * @param study without the files, windows and validation record of its data, or a runner that may be out of reach
 * @param runs the log, as it was cleaned and resampled
 */
public record CertificateBasis(
        JsonNode study,
        Signals signals,
        double period,
        List<double[][]> runs,
        OptionalDouble readingAge,
        StoredEmulator emulator) {
    public static final String FILE = "baseline.json";

    public static String text(Study study, Fitted fitted) {
        Log log = fitted.log();
        Map<String, Node> data = new LinkedHashMap<>(study.root().child("data").children());
        data.keySet().removeAll(List.of("files", "keep", "drop", "validation"));
        data.put("sameRow", Node.of(String.valueOf(log.sameRow())));
        Map<String, Node> sections = new LinkedHashMap<>(study.root().children());
        sections.put("data", Node.of(data));
        sections.remove("runner");
        Node kept = Node.of(sections);
        return Json.compact(new CertificateBasis(
                Json.MAPPER.valueToTree(kept.texts()),
                log.signals(),
                log.period(),
                log.runs(),
                OptionalDouble.of(log.readingAge()),
                fitted.stored()));
    }

    public Log log() {
        return new Log(signals, period, runs, List.of(), List.of(), Map.of(), false, readingAge.orElse(0));
    }
}
