package org.certune.app;

import java.io.PrintWriter;
import java.nio.file.Path;
import org.certune.core.Numbers;
import org.certune.engine.Settings;
import org.certune.engine.control.Exports;
import org.certune.engine.result.Published;
import org.certune.engine.wiring.Engine;
import org.certune.results.ResultFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Writes a certified controller as source code, with its guard and with test vectors.",
        footer = "%nExample: certune export study-result --to c --out controller")
final class ExportCommand extends EngineCommand {
    @Mixin
    private CertifiedFolder folder = new CertifiedFolder();

    @Option(names = "--to", required = true, paramLabel = "LANGUAGE", description = "c, python, st or a plugin's.")
    private String language = "";

    @Option(names = "--out", paramLabel = "DIR", description = "Where the code goes (default: DIR-LANGUAGE, here).")
    private @Nullable Path out;

    @Option(names = "--json", description = "Print result.json and nothing else.")
    private boolean json;

    @Override
    Settings settings() {
        String name = folder.name() + "-" + language.replaceAll("[^\\w.-]", "");
        return new Settings(
                out != null ? out : Path.of(name), 0, 1, super.settings().plugins());
    }

    @Override
    int run(Engine engine) {
        Published<Exports.ExportResult> published = engine.get(ResultFolder.class)
                .claim("export", () -> engine.get(Exports.class).export(folder.path, folder.point(), language));
        Exports.ExportResult result = published.result();
        PrintWriter printer = terminal().out();
        if (json) {
            printer.print(published.json());
        } else {
            printer.println("Wrote " + String.join(", ", result.written()) + " to "
                    + settings().out());
            printer.println("Call it once every " + Numbers.exact(result.period()) + ", in the log's unit of time.");
            printer.println("Certificate digest: " + result.certificateDigest());
        }
        return Certune.DONE;
    }
}
