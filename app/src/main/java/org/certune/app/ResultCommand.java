package org.certune.app;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.certune.app.report.Page;
import org.certune.core.Progress;
import org.certune.engine.Settings;
import org.certune.engine.result.Published;
import org.certune.engine.wiring.Engine;
import org.certune.results.ResultFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A command that writes a result folder with a report. */
abstract class ResultCommand extends EngineCommand {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The result folder (default: STUDY-result or DIR-check, here).")
    private @Nullable Path out;

    @Option(names = "--json", description = "Print result.json and nothing else.")
    private boolean json;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of all random numbers (default: 0).")
    private long seed;

    @Option(names = "--threads", paramLabel = "N", description = "How many threads work (default: one for each core).")
    private int threads = Runtime.getRuntime().availableProcessors();

    /** The file or folder that the report is about. */
    abstract String subject();

    abstract Path defaultOut();

    @Override
    Settings settings() {
        return new Settings(
                out != null ? out : defaultOut(),
                seed,
                threads,
                super.settings().plugins());
    }

    boolean printsJson() {
        return json;
    }

    /** Writes the report, and prints {@code result.json} or the summary, whichever was asked for. */
    <T> void print(Engine engine, Published<T> published, Function<T, List<String>> summary, Function<T, Page> page) {

        engine.get(ResultFolder.class)
                .report(page.apply(published.result())
                        .html(getClass().getAnnotation(Command.class).name(), subject()));
        ((ConsoleProgress) engine.get(Progress.class)).close();
        PrintWriter printer = terminal().out();
        if (json) {
            printer.print(published.json());
        } else {
            summary.apply(published.result()).forEach(printer::println);
            printer.println("The result is in " + settings().out());
        }
    }
}
