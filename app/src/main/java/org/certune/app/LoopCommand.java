package org.certune.app;

import java.util.LinkedHashMap;
import java.util.Map;
import org.certune.app.report.LoopPage;
import org.certune.engine.result.Published;
import org.certune.engine.tune.LoopResult;
import org.certune.engine.tune.Overrides;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import picocli.CommandLine.Option;

/** A command that ends in a certificate or a refusal. */
abstract class LoopCommand extends StudyCommand {
    @Option(
            names = "--set",
            paramLabel = "PATH=VALUE",
            description = "Sets a controller option, such as backoff.x1=0.9.")
    private Map<String, String> overrides = new LinkedHashMap<>();

    abstract Published<LoopResult> examine(Engine engine, Study study, Overrides overrides);

    @Override
    final int run(Engine engine, Study study) {
        Published<LoopResult> published = examine(engine, withPrior(engine, study), new Overrides(overrides));
        print(engine, published, LoopSummary::lines, LoopPage::of);
        if (!published.result().certified() && printsJson()) {
            terminal()
                    .err()
                    .println("Not certified. "
                            + String.join(" ", published.result().reasons()));
        }
        return published.result().certified() ? Certune.DONE : Certune.NOT_CERTIFIED;
    }
}
