package org.certune.app;

import org.certune.app.report.EstimatePage;
import org.certune.core.Progress;
import org.certune.engine.design.EstimateResult;
import org.certune.engine.design.ModelEstimator;
import org.certune.engine.result.Published;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import org.certune.results.Digest;
import org.certune.results.Json;
import picocli.CommandLine.Command;

@Command(
        name = "estimate",
        description = "Estimates a model's parameters from measured data.",
        footer = "%nExample: certune estimate examples/reactor/estimate.yaml")
final class EstimateCommand extends StudyCommand {
    /**
     * Most of this command's time is the first run of its code. So while the command line is read, a core that would be
     * idle writes out a result of no use.
     */
    static void warmUp() {
        aside(() -> {
            EstimateResult blank = EstimateResult.blank();
            Digest.of(Json.MAPPER.readTree(Json.pretty(Json.MAPPER.valueToTree(blank))));
            Digest.ofText(blank.table().csv());
            Digest.ofText(EstimatePage.of(blank).html("", ""));
        });
    }

    @Override
    int run(Engine engine, Study study) {
        Published<EstimateResult> published = engine.get(ModelEstimator.class).estimate(study);
        published.result().fit().warnings().forEach(engine.get(Progress.class)::note);
        print(engine, published, EstimatePage::summary, EstimatePage::of);
        return Certune.DONE;
    }
}
