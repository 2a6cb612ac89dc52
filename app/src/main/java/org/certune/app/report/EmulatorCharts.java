package org.certune.app.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.certune.app.report.Chart.Kind;
import org.certune.engine.emulator.Portrait;
import org.certune.engine.result.Sheet;

/** The sections that show the emulator. */
record EmulatorCharts(Tables tables, Labels labels) {
    void addTo(Page page) {
        page.charts(
                "The emulator against data that it has not seen",
                "Held-out stretches of the log, one after another, each predicted from its inputs alone. About nine"
                        + " measurements in ten should lie inside the band.",
                heldOut());
        page.charts(
                "Step responses",
                "The open-loop change of each output per unit of a step at time 0, over plants that the data allow. The"
                        + " step is a tenth of the logged range, from the log's average. A curve ends where it leaves the data.",
                stepResponses());
    }

    private List<Chart> heldOut() {
        Sheet all = tables.sheet(Portrait.VALIDATION);
        List<Chart> charts = new ArrayList<>();
        for (String output : labels.signals().outputs()) {
            Sheet sheet = all.where(0, output);
            double[] rows = sheet.numbers(1);
            if (rows.length > 0) {
                charts.add(new Chart(labels.full(output), "Held-out row", "")
                        .wide(true)
                        .band(Tone.MAIN, "90% band", rows, sheet.numbers(4), sheet.numbers(5))
                        .series(Kind.LINE, Tone.MAIN, "predicted", rows, sheet.numbers(3))
                        .series(Kind.THIN, Tone.INK, "measured", rows, sheet.numbers(2)));
                charts.add(new Chart(labels.full(output) + ", less the prediction", "Held-out row", "")
                        .wide(true)
                        .band(Tone.MAIN, "90% band", rows, lessPredicted(sheet, 4), lessPredicted(sheet, 5))
                        .series(Kind.THIN, Tone.INK, "measured", rows, lessPredicted(sheet, 2)));
            }
        }
        return charts;
    }

    private static double[] lessPredicted(Sheet validation, int column) {
        double[] values = validation.numbers(column);
        double[] predicted = validation.numbers(3);
        Arrays.setAll(values, row -> values[row] - predicted[row]);
        return values;
    }

    private List<Chart> stepResponses() {
        Sheet all = tables.sheet(Portrait.STEPS);
        List<Chart> charts = new ArrayList<>();
        for (String output : labels.signals().outputs()) {
            for (String cause : labels.signals().all()) {
                Sheet sheet = all.where(0, cause).where(1, output);
                double[] time = sheet.numbers(2);
                if (time.length > 1) {
                    charts.add(new Chart(labels.heading(cause) + " → " + labels.heading(output), labels.time(), "")
                            .band(Tone.MAIN, "90% band", time, sheet.numbers(4), sheet.numbers(5))
                            .series(Kind.LINE, Tone.MAIN, "median", time, sheet.numbers(3)));
                }
            }
        }
        return charts;
    }
}
