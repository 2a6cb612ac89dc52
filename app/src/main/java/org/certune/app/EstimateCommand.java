package org.certune.app;

import org.certune.app.report.EstimatePage;
import org.certune.core.Progress;
import org.certune.engine.design.EstimateResult;
import org.certune.engine.design.ModelEstimator;
import org.certune.engine.result.Published;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import picocli.CommandLine.Command;

@Command(
        name = "estimate",
        description = "Estimates a model's parameters from measured data.",
        footer = "%nExample: certune estimate examples/reactor/estimate.yaml")
final class EstimateCommand extends StudyCommand {
    @Override
    int run(Engine engine, Study study) {
        Published<EstimateResult> published = engine.get(ModelEstimator.class).estimate(study);
        published.result().fit().warnings().forEach(engine.get(Progress.class)::note);
        print(engine, published, EstimatePage::summary, EstimatePage::of);
        return Certune.DONE;
    }
}
