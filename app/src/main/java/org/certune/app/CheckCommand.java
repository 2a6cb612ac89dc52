package org.certune.app;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.certune.app.report.CheckPage;
import org.certune.app.report.CheckWording;
import org.certune.engine.check.Checker;
import org.certune.engine.result.Published;
import org.certune.engine.wiring.Engine;
import org.certune.monitoring.Findings;
import org.certune.results.ResultFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description =
                "Says whether a certificate still holds, given later logs: holds (exit 0), broken or unknown (exit 3).",
        footer = "%nExample: certune check study-result last-week.csv")
final class CheckCommand extends ResultCommand {
    @Mixin
    private CertifiedFolder folder = new CertifiedFolder();

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "LOG",
            description = "Later logs, oldest first, with the study's columns or from control --connect.")
    private List<Path> logs = new ArrayList<>();

    @Override
    String subject() {
        return folder.name();
    }

    @Override
    Path defaultOut() {
        return Path.of(subject() + "-check");
    }

    @Override
    int run(Engine engine) {
        return engine.get(ResultFolder.class).claim("check", () -> check(engine));
    }

    private int check(Engine engine) {
        Published<Checker.CheckResult> published = engine.get(Checker.class).check(folder.path, folder.point(), logs);
        print(engine, published, result -> new CheckWording(result.findings()).summary(), CheckPage::page);
        return published.result().findings().verdict() == Findings.Verdict.HOLDS ? Certune.DONE : Certune.NOT_CERTIFIED;
    }
}
