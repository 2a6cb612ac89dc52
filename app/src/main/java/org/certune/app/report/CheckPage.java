package org.certune.app.report;

import java.util.ArrayList;
import java.util.List;
import org.certune.core.loop.Trajectory;
import org.certune.engine.check.Checker;
import org.certune.monitoring.CertificateCheck.Curves;
import org.certune.monitoring.Findings;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;

/** The report of {@code check}. */
public final class CheckPage {
    private CheckPage() {}

    public static Page page(Checker.CheckResult result) {
        Findings findings = result.findings();
        CheckWording words = new CheckWording(findings);
        Page page = new Page("Check of a certificate", result.provenance());
        page.verdict(
                switch (findings.verdict()) {
                    case HOLDS -> Tone.GOOD;
                    case BROKEN -> Tone.BAD;
                    case UNKNOWN -> Tone.MAIN;
                },
                words.headline(),
                List.of(words.ground(), words.controller(), "Next: " + words.next()));
        page.list("What has changed", words.changes());
        Curves curves = result.curves();
        if (findings.ground() == Findings.Ground.KEPT || !findings.changes().isEmpty()) {
            String now = "Now, in " + CheckWording.percent(1 - findings.epsilon()) + " of scenarios";
            page.tables(Page.table(
                    "The promise, on the plant as it is now",
                    List.of("Measure", "Promised", now, "Scenarios that break it"),
                    Lines.each(findings.measures(), CheckWording::row)));
        }
        if (!findings.changes().isEmpty()) {
            page.charts(
                    "The loop, then and now",
                    "The certified controller in the study's first case: the median of a few runs.",
                    loop(curves));
        }
        page.charts(
                "The later logs",
                "The " + findings.rows()
                        + " rows that were used, end to end, and the errors with which each reading is predicted from the rows before it.",
                logs(curves, !findings.changes().isEmpty()));
        page.section("Certificate digest", List.of(result.certificateDigest()));
        return page;
    }

    private static List<Chart> loop(Curves curves) {
        return Tabulate.list(curves.signals().ofDisturbance(0), signal -> {
            double[] was = median(curves.runsWas(), signal);
            double[] now = median(curves.runsNow(), signal);
            return new Chart(curves.signals().all().get(signal), "Time", "")
                    .held(signal >= curves.signals().ofInput(0))
                    .series(Chart.Kind.LINE, Tone.QUIET, "as certified", times(curves, was), was)
                    .series(Chart.Kind.LINE, Tone.MAIN, "now", times(curves, now), now);
        });
    }

    private static List<Chart> logs(Curves curves, boolean changed) {
        List<Chart> charts = new ArrayList<>();
        double[] time = times(curves, curves.record()[0]);
        for (int signal = 0; signal < curves.record().length; signal++) {
            String name = curves.signals().all().get(signal);
            boolean output = signal < curves.errorsWas().length;
            charts.add(new Chart(name, "Time", "")
                    .wide(true)
                    .held(!output)
                    .series(Chart.Kind.THIN, Tone.MAIN, "", time, curves.record()[signal]));
            if (output) {
                Chart errors = new Chart("Prediction errors of " + name, "Time", "")
                        .wide(true)
                        .series(Chart.Kind.THIN, Tone.OTHER, "the certified plant", time, curves.errorsWas()[signal]);
                if (changed) {
                    errors.series(Chart.Kind.THIN, Tone.MAIN, "the changed plant", time, curves.errorsNow()[signal]);
                }
                charts.add(errors);
            }
        }
        return charts;
    }

    private static double[] times(Curves curves, double[] values) {
        return Tabulate.values(values.length, row -> row * curves.period());
    }

    private static double[] median(List<Trajectory> runs, int signal) {
        return runs.isEmpty()
                ? new double[0]
                : Quantiles.medians(
                        runs.stream().map(run -> run.values()[signal]).toList());
    }
}
