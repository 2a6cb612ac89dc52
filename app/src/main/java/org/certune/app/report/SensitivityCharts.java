package org.certune.app.report;

import java.util.ArrayList;
import java.util.List;
import org.certune.app.report.Chart.Kind;
import org.certune.core.Interval;
import org.certune.engine.result.Sheet;

/** The section that shows the sensitivity function, for a controller that has a linear form. */
final class SensitivityCharts {
    private SensitivityCharts() {}

    static void addTo(Page page, Sheet table, Labels labels) {
        List<Chart> charts = new ArrayList<>();
        for (String input : labels.signals().inputs()) {
            Sheet sheet = table.where(0, input);
            double[] frequency = sheet.numbers(1);
            if (frequency.length > 0) {
                charts.add(new Chart("Sensitivity at " + labels.heading(input), "Radians per unit of time", "")
                        .axis("x", Interval.UNBOUNDED, true)
                        .band(Tone.MAIN, "90% band", frequency, sheet.numbers(3), sheet.numbers(4))
                        .series(Kind.LINE, Tone.MAIN, "median", frequency, sheet.numbers(2))
                        .levels(Tone.INK, "no control", 1));
            }
        }
        page.charts(
                "Sensitivity",
                "How much of a disturbance at each frequency is left with the loop closed, over plants that the data allow, linearised at the set point. The peak is Ms; 1.2 to 2 is usual.",
                charts);
    }
}
