package org.certune.app;

import org.certune.app.report.DesignPage;
import org.certune.app.report.DesignWording;
import org.certune.core.Progress;
import org.certune.engine.design.DesignResult;
import org.certune.engine.design.Designer;
import org.certune.engine.result.Published;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import picocli.CommandLine.Command;

@Command(
        name = "design",
        description = "Finds the input that tells most about a model's parameters, and writes input.csv.",
        footer = "%nExample: certune design examples/input-design/study.yaml")
final class DesignCommand extends StudyCommand {
    @Override
    int run(Engine engine, Study study) {
        Published<DesignResult> published = engine.get(Designer.class).design(study);
        DesignResult result = published.result();
        result.assessment().warnings().forEach(engine.get(Progress.class)::note);
        if (!result.assessment().withinLimits()) {
            engine.get(Progress.class)
                    .note("no input was found that keeps the limits; the nearest miss is in " + Designer.SCORED
                            + ". Widen the limits, or allow smaller levels.");
        }
        print(engine, published, DesignWording::summary, DesignPage::of);
        return result.assessment().withinLimits() ? Certune.DONE : Certune.NOT_CERTIFIED;
    }
}
