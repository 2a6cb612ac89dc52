package org.certune.app;

import java.nio.file.Path;
import java.util.List;
import org.certune.app.report.EstimatePage;
import org.certune.core.Interval;
import org.certune.core.Progress;
import org.certune.engine.Settings;
import org.certune.engine.design.EstimateResult;
import org.certune.engine.schema.StudySchema;
import org.certune.engine.wiring.Engine;
import org.certune.host.plugin.Catalog;
import org.certune.host.study.Binder;
import org.certune.host.study.Study;
import org.certune.host.study.Yaml;
import org.certune.numerics.WarmUp;
import org.certune.results.Digest;
import org.certune.results.Json;
import org.certune.results.ResultFolder;

/**
 * Much of a command's time is the first run of its code. So while the command line is read, a core that would be idle
 * runs what comes next, on values of no use.
 */
final class SpareCore {
    private SpareCore() {}

    static void prepareFor(List<String> arguments) {
        if (arguments.size() > 1 && !arguments.contains("--help") && !arguments.contains("-h")) {
            Thread spare = new Thread(() -> steps(arguments.get(0)).forEach(Runnable::run));
            spare.setDaemon(true);
            // The command meets any fault of the installation itself, and words it.
            spare.setUncaughtExceptionHandler((thread, fault) -> {});
            spare.start();
        }
    }

    private static List<Runnable> steps(String command) {
        return switch (command) {
            case "fit", "simulate", "tune", "certify", "plan" ->
                List.of(SpareCore::readStudy, SpareCore::writeJson, WarmUp::kernels);
            case "design", "information" -> List.of(SpareCore::readStudy, SpareCore::writeJson);
            case "estimate" -> List.of(SpareCore::readStudy, SpareCore::writeEstimate);
            default -> List.of();
        };
    }

    private static void readStudy() {
        Catalog catalog = Catalog.discover();
        Path nowhere = Path.of("");
        new Study(nowhere, Yaml.value("data: {files: [a]} # b"), new Binder(catalog))
                .requireSectionsOf(StudySchema.SECTIONS)
                .origins();
        try (Engine engine = new Engine(new Settings(nowhere, 0, 1, List.of()), Progress.SILENT, catalog)) {
            engine.get(ResultFolder.class);
        }
    }

    private static void writeJson() {
        Digest.of(Json.MAPPER.readTree(Json.pretty(Json.MAPPER.valueToTree(new Interval(0, 1)))));
    }

    private static void writeEstimate() {
        EstimateResult blank = EstimateResult.blank();
        Digest.of(Json.MAPPER.readTree(Json.pretty(Json.MAPPER.valueToTree(blank))));
        Digest.ofText(blank.table().csv());
        Digest.ofText(EstimatePage.of(blank).html("", ""));
    }
}
