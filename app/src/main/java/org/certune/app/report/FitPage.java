package org.certune.app.report;

import java.util.ArrayList;
import java.util.List;
import org.certune.core.Numbers;
import org.certune.engine.emulator.EmulatorTables.Names;
import org.certune.engine.fit.FitResult;

/** The report of {@code fit}. */
public final class FitPage {
    private FitPage() {}

    public static Page page(FitResult result) {
        Names names = result.tables().names();
        Page page = new Page("Emulator of the plant", result.provenance());
        if (result.objections().isEmpty()) {
            page.verdict(Tone.MAIN, "Nothing stands against tuning on it", List.of(result.emulator()));
        } else {
            page.verdict(Tone.BAD, FitWording.REFUSED, result.objections());
            page.list("What was fitted", List.of(result.emulator()));
        }
        List<List<String>> rows = new ArrayList<>();
        result.outputs().forEach((name, accuracy) -> {
            if (accuracy.rows() > 0) {
                rows.add(List.of(
                        names.full(name),
                        String.valueOf(accuracy.rows()),
                        Numbers.brief(accuracy.spread()),
                        Numbers.brief(accuracy.oneStep().rmse()),
                        Numbers.brief(accuracy.freeRun().rmse()),
                        String.valueOf(accuracy.horizon()),
                        Numbers.percent(accuracy.freeRun().coverage())));
            }
        });
        page.tables(Page.table(
                FitWording.heldOut(result),
                List.of(
                        "Output",
                        "Rows",
                        "Standard deviation",
                        "One-step RMSE",
                        "Free-run RMSE",
                        "Steps run free",
                        "Inside the 90% band"),
                rows));

        new EmulatorCharts(result.tables(), names).addTo(page);
        return page;
    }
}
