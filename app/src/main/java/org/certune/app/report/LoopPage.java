package org.certune.app.report;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.certune.engine.emulator.EmulatorTables.Names;
import org.certune.engine.tune.LoopEvidence;
import org.certune.engine.tune.LoopResult;

/** The report of {@code tune} and {@code certify}: first the answer, then the evidence. */
public record LoopPage(LoopResult result) {
    public static Page of(LoopResult result) {
        return new LoopPage(result).page();
    }

    private Page page() {
        LoopEvidence evidence = result.evidence();
        Names names = evidence.emulator().names();
        LoopCharts charts = new LoopCharts(evidence, names);
        Page page = new Page(result.evaluations() > 0 ? "Controller tuning" : "Controller check", result.provenance());
        result.certificate()
                .ifPresentOrElse(
                        certificate -> page.verdict(Tone.GOOD, LoopWording.headline(result), promise(certificate)),
                        () -> page.verdict(Tone.BAD, "Not certified", LoopWording.reasons(result)));
        if (result.measures().isEmpty()) {
            // The emulator is refused, so all that it says of the loop is left out.
            page.list("What it rests on", grounds());
            new EmulatorCharts(evidence.emulator(), names).addTo(page);
            return page;
        }
        page.tables(settings(), measures());
        page.list("On the faceplate", result.basis().faceplate());
        page.list("What limited the answer", LoopWording.limitations(result));
        page.list("What it rests on", grounds());
        page.list("Reasons for doubt", doubts());
        result.front().ifPresent(points -> new FrontView(result, points).addTo(page));
        List<String> cases = result.basis().cases();
        for (int place = 0; place < cases.size(); place++) {
            charts.addCourses(
                    page, place, cases.size() > 1 ? ": " + cases.get(place) : "", design().toLowerCase(Locale.ROOT));
        }
        evidence.sensitivity().ifPresent(table -> charts.addSensitivity(page, table));
        MeasureCharts.addTo(page, result);
        new EmulatorCharts(evidence.emulator(), names).addTo(page);
        charts.addCoverage(page);
        evidence.search().ifPresent(history -> new SearchCharts(result, history).addTo(page));
        page.section("The controller, as it ran", result.basis().controller());
        return page;
    }

    private String design() {
        return result.evaluations() == 0 ? "Given" : result.certified() ? "Tuned" : "Nearest miss";
    }

    private List<String> promise(LoopResult.Certificate certificate) {
        List<String> lines = new ArrayList<>(List.of(LoopWording.promise(certificate)));
        certificate
                .promised()
                .forEach((name, level) -> lines.add(name + ": " + new MeasureWording(result).bound(name, level)));
        lines.add(LoopWording.ownPlant(result));
        return lines;
    }

    private DomContent settings() {
        List<String> header = new ArrayList<>(List.of("Option", design()));
        result.start().ifPresent(start -> header.add("Today"));
        List<List<String>> rows = new ArrayList<>();
        result.parameters().forEach((name, value) -> {
            List<String> row = new ArrayList<>(List.of(name, LoopWording.value(value)));
            result.start()
                    .ifPresent(start ->
                            row.add(LoopWording.value(start.parameters().getOrDefault(name, value))));
            rows.add(row);
        });
        return Page.table("Settings", header, rows);
    }

    private DomContent measures() {
        List<String> header = new ArrayList<>(
                List.of("Measure", result.certified() ? "Promised" : "Required", "Median", "9 in 10 within", "Worst"));
        result.start().ifPresent(start -> header.add("Today's median"));

        MeasureWording words = new MeasureWording(result);
        List<List<String>> rows = new ArrayList<>();
        result.measures().forEach((name, spread) -> {
            List<String> row = new ArrayList<>(List.of(words.title(name), words.limit(name)));
            Stream.of(spread.median(), spread.p90(), spread.worst())
                    .map(LoopWording::statistic)
                    .forEach(row::add);
            result.start()
                    .map(start -> start.measures().get(name))
                    .ifPresent(start -> row.add(LoopWording.statistic(start.median())));
            rows.add(row);
        });
        return Page.table("Measures", header, rows);
    }

    private List<String> grounds() {
        List<String> grounds = new ArrayList<>();
        result.certificate()
                .ifPresent(certificate ->
                        grounds.add(LoopWording.basis(result.basis(), certificate, result.evaluations())));
        grounds.add("The emulator: " + result.basis().emulator());
        result.start()
                .filter(start -> !result.measures().isEmpty())
                .ifPresent(start -> grounds.add(LoopWording.comparison(start, result)));
        return grounds;
    }

    private List<String> doubts() {
        List<String> doubts = new ArrayList<>();
        if (!result.basis().noise()) {
            doubts.add("The study turns the noise off, so the real loop will vary more than these scenarios do.");
        }
        result.certificate()
                .filter(certificate -> certificate.bad() > 0)
                .ifPresent(certificate -> doubts.add("In " + certificate.bad() + " of the " + certificate.scenarios()
                        + " scenarios the loop broke a requirement, failed or left the data."
                        + " The promise allows for such scenarios, and does not say how bad they can be."));
        LoopWording.troubledSteps(result.steps()).ifPresent(doubts::add);

        if (result.certified()) {
            doubts.add(
                    "Nothing is promised beyond the study's scenario: other set points, loads and operating points were not tried.");
        }
        return doubts;
    }
}
