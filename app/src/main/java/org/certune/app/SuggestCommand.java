package org.certune.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.certune.app.report.Lines;
import org.certune.core.Progress;
import org.certune.engine.Settings;
import org.certune.engine.suggest.Suggester;
import org.certune.engine.suggest.Suggestion;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import org.certune.results.Json;
import org.certune.results.ResultFolder;
import org.certune.results.ResultTable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "suggest",
        description = "Prints the next design to try on a real rig or in another simulator.",
        footer = "%nExample: certune suggest examples/rig/study.yaml examples/rig/trials.csv")
final class SuggestCommand extends EngineCommand {
    @Parameters(index = "0", paramLabel = "STUDY", description = "The study, a YAML file.")
    private Path study = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "TRIALS",
            description = "A CSV table with a column for each tuned option and each measure; it may have no rows yet.")
    private Path trials = Path.of("");

    @Option(names = "--json", description = "Print the design and the best trial so far as JSON.")
    private boolean json;

    @Option(names = "--seed", paramLabel = "N", description = "The seed; keep it the same throughout (default: 0).")
    private long seed;

    @Option(names = "--out", paramLabel = "DIR", description = "A folder for result.json (default: none is written).")
    private @Nullable Path out;

    @Option(names = "--threads", paramLabel = "N", description = "The most threads that may work (default: 1).")
    private int threads = 1;

    @Override
    Settings settings() {
        Settings usual = super.settings();
        return new Settings(out == null ? usual.out() : out, seed, threads, usual.plugins());
    }

    @Override
    int run(Engine engine) {
        Study read = engine.study(study);
        Suggestion suggestion = read.locating(() -> engine.get(Suggester.class).suggest(read, trials));
        Progress progress = engine.get(Progress.class);
        suggestion.front().ifPresent(front -> front.forEach(point -> progress.note("on the front is " + trial(point))));
        suggestion
                .best()
                .ifPresent(best -> progress.note((!best.feasible()
                                ? "no trial meets the requirements yet; the nearest"
                                : suggestion.front().isPresent() ? "the best compromise so far" : "the best so far")
                        + " is " + trial(best)));
        if (out != null) {
            engine.get(ResultFolder.class).publish("suggest", suggestion, Map.of());
        }
        Map<String, Object> design = suggestion.parameters();
        ResultTable row = new ResultTable(List.copyOf(design.keySet()), List.of(List.copyOf(design.values())));
        terminal().out().print(json ? Json.pretty(suggestion) : row.csv());
        return Certune.DONE;
    }

    private static String trial(Suggestion.Best best) {
        return "trial " + best.trial() + ": " + Lines.assigned(best.parameters(), ResultTable::cell) + " gave "
                + Lines.assigned(best.measures(), ResultTable::cell);
    }
}
