package org.certune.app;

import java.nio.file.Path;
import org.certune.app.report.DesignPage;
import org.certune.app.report.DesignWording;
import org.certune.core.Progress;
import org.certune.engine.design.DesignResult;
import org.certune.engine.design.Designer;
import org.certune.engine.result.Published;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "information",
        description = "Estimates the Fisher information of a given input.",
        footer =
                "%nExample: certune information examples/input-design/study.yaml --input examples/input-design/white.csv")
final class InformationCommand extends StudyCommand {
    @Option(
            names = "--input",
            required = true,
            paramLabel = "CSV",
            description = "A table with a column for each input.")
    private Path input = Path.of("");

    @Override
    int run(Engine engine, Study study) {
        Published<DesignResult> published = engine.get(Designer.class).information(study, input);
        published.result().assessment().warnings().forEach(engine.get(Progress.class)::note);
        print(engine, published, DesignWording::summary, DesignPage::of);
        return Certune.DONE;
    }
}
