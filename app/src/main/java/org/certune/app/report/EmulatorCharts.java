package org.certune.app.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.certune.app.report.Chart.Kind;
import org.certune.engine.emulator.EmulatorTables;
import org.certune.engine.emulator.EmulatorTables.Names;
import org.certune.results.ResultTable;
import org.certune.systems.local.LocalBehavior;

/** The sections that show the emulator. */
record EmulatorCharts(EmulatorTables tables, Names names) {
    void addTo(Page page) {
        LocalBehavior local = tables.local().behavior();
        page.list(FitWording.point(local), FitWording.gains(local, tables.refused()));
        page.charts(
                "The emulator against data that it has not seen",
                "Held-out stretches of the log, one after another, each predicted from its inputs alone. About nine"
                        + " measurements in ten should lie inside the band.",
                heldOut());
        page.charts(
                "Step responses",
                "The open-loop change of each output per unit of a small step at time 0, over plants that the data allow.",
                stepResponses());
    }

    private List<Chart> heldOut() {

        List<Chart> charts = new ArrayList<>();
        for (String output : names.signals().outputs()) {
            ResultTable table = tables.validation().where("output", output);
            double[] rows = table.numbers("row");
            if (rows.length > 0) {
                charts.add(new Chart(names.full(output), "Held-out row", "")
                        .wide(true)
                        .band(Tone.MAIN, "90% band", rows, table.numbers("p05"), table.numbers("p95"))
                        .series(Kind.LINE, Tone.MAIN, "predicted", rows, table.numbers("predicted"))
                        .series(Kind.THIN, Tone.INK, "measured", rows, table.numbers("measured")));
                charts.add(new Chart(names.full(output) + ", less the prediction", "Held-out row", "")
                        .wide(true)
                        .band(Tone.MAIN, "90% band", rows, lessPredicted(table, "p05"), lessPredicted(table, "p95"))
                        .series(Kind.THIN, Tone.INK, "measured", rows, lessPredicted(table, "measured")));
            }
        }
        return charts;
    }

    private static double[] lessPredicted(ResultTable validation, String column) {
        double[] values = validation.numbers(column);
        double[] predicted = validation.numbers("predicted");
        Arrays.setAll(values, row -> values[row] - predicted[row]);
        return values;
    }

    private List<Chart> stepResponses() {
        List<Chart> charts = new ArrayList<>();
        ResultTable steps = tables.stepResponses();
        for (String output : names.signals().outputs()) {
            for (String cause : names.signals().all()) {
                ResultTable table = steps.where("from", cause).where("to", output);
                double[] time = table.numbers("time");
                if (time.length > 1 && !tables.refused().contains(cause)) {
                    charts.add(new Chart(names.heading(cause) + " → " + names.heading(output), names.timeHeading(), "")
                            .band(Tone.MAIN, "90% band", time, table.numbers("p05"), table.numbers("p95"))
                            .series(Kind.LINE, Tone.MAIN, "median", time, table.numbers("median")));
                }
            }
        }
        return charts;
    }
}
