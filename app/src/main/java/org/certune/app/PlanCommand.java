package org.certune.app;

import org.certune.app.report.PlanPage;
import org.certune.engine.plan.PlanResult;
import org.certune.engine.plan.Planner;
import org.certune.engine.result.Published;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import picocli.CommandLine.Command;

@Command(
        name = "plan",
        description = "Designs the plant test that most improves the study's certificate, and writes input.csv.",
        footer = "%nExample: certune plan examples/plan/study.yaml")
final class PlanCommand extends StudyCommand {
    @Override
    int run(Engine engine, Study study) {
        Published<PlanResult> published = engine.get(Planner.class).plan(withPrior(engine, study));
        print(engine, published, PlanPage::summary, PlanPage::of);
        return published.result().test().safe() ? Certune.DONE : Certune.NOT_CERTIFIED;
    }
}
