package org.certune.app;

import java.util.ArrayList;
import java.util.List;
import org.certune.app.report.FitPage;
import org.certune.app.report.FitWording;
import org.certune.core.Numbers;
import org.certune.core.plant.Validation;
import org.certune.engine.fit.FitResult;
import org.certune.engine.fit.Fitter;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import picocli.CommandLine.Command;

@Command(
        name = "fit",
        description = "Fits the emulator, and says how well it predicts data that it has not seen.",
        footer = "%nExample: certune fit examples/double-integrator/study.yaml")
final class FitCommand extends StudyCommand {
    @Override
    int run(Engine engine, Study study) {
        print(engine, engine.get(Fitter.class).fit(withPrior(engine, study)), FitCommand::summary, FitPage::page);
        return Certune.DONE;
    }

    private static List<String> summary(FitResult result) {
        List<String> lines = new ArrayList<>();
        lines.add("Emulator: " + result.emulator());
        lines.add(FitWording.heldOut(result) + ":");
        result.outputs().forEach((name, accuracy) -> {
            if (accuracy.rows() == 0) {
                lines.add("  " + name + ": no run is long enough to be predicted");
            } else {
                lines.add("  " + name + " (" + accuracy.rows() + " rows, standard deviation "
                        + Numbers.brief(accuracy.spread()) + ")");
                lines.add("    one-step: " + score(accuracy.oneStep()));
                lines.add("    free-run: " + score(accuracy.freeRun()) + " (up to " + accuracy.horizon()
                        + " steps ahead)");
            }
        });
        List<String> gains = FitWording.gains(result.local(), result.tables().refused());
        if (!gains.isEmpty()) {
            lines.add(FitWording.point(result.local()) + ":");
            gains.forEach(sentence -> lines.add("  " + sentence));
        }
        if (!result.objections().isEmpty()) {
            lines.add(FitWording.REFUSED + ":");
            result.objections().forEach(objection -> lines.add("  " + objection));
        }
        return lines;
    }

    private static String score(Validation.Score score) {
        return "RMSE " + Numbers.brief(score.rmse()) + ", and the 90% band covers " + Numbers.percent(score.coverage());
    }
}
