package org.certune.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.app.report.Chart.Kind;
import org.certune.core.Numbers;
import org.certune.engine.design.EstimateResult;
import org.certune.inputdesign.estimation.FitReport;
import org.certune.inputdesign.estimation.FitReport.Estimated;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.results.ResultTable;

/** The summary and the report of {@code estimate}. */
public final class EstimatePage {
    /** Two parameters that are correlated beyond this are named, since the data can hardly tell them apart. */
    private static final double STRONG = 0.95;

    /** More readings than this would hide the model as full dots. */
    private static final int MOST_DOTS = 100;

    private EstimatePage() {}

    public static List<String> summary(EstimateResult result) {
        List<String> lines = new ArrayList<>(
                List.of("Estimates by " + result.fit().method() + ", with standard deviations and 90% intervals:"));
        lines.addAll(lines(result.fit().estimates()));
        lines.addAll(strongCorrelations(result));
        result.fit()
                .outputs()
                .forEach((name, error) -> lines.add(name + ": " + error.readings() + " readings; RMSE "
                        + brief(error.simulationRmse()) + " from the inputs alone"
                        + error.predictionRmse()
                                .map(rmse -> ", and " + Numbers.brief(rmse) + " one reading ahead")
                                .orElse("")));
        return lines;
    }

    static List<String> lines(Map<String, Estimated> estimates) {
        return Lines.each(
                estimates,
                (name, own) -> "  " + name + " = " + Numbers.brief(own.value())
                        + own.standardDeviation()
                                .map(deviation -> " +/- " + Numbers.brief(deviation) + "  (" + interval(own) + ")")
                                .orElse(", but the data do not determine it"));
    }

    public static Page of(EstimateResult result) {
        Page page = new Page("Estimates of the model's parameters", result.provenance());
        String how = "By maximum likelihood, with " + result.fit().method() + ". The log-likelihood is "
                + hundredths(result.fit().logLikelihood()) + ".";
        page.verdict(
                result.fit().warnings().isEmpty() ? Tone.MAIN : Tone.BAD,
                result.fit().warnings().isEmpty()
                        ? "The model is fitted"
                        : "The model is fitted, with reasons for doubt",
                Stream.concat(Stream.of(how), result.fit().warnings().stream()).toList());
        List<String> names = List.copyOf(result.fit().estimates().keySet());
        page.tables(
                Page.table(
                        "Estimates",
                        List.of("Parameter", "Value", "Standard deviation", "90% interval"),
                        Lines.each(
                                result.fit().estimates(),
                                (name, own) -> List.of(
                                        name,
                                        Numbers.brief(own.value()),
                                        brief(own.standardDeviation()),
                                        interval(own)))),
                Page.table(
                        "Fit",
                        List.of("Output", "Readings", "RMSE from the inputs", "RMSE one reading ahead"),
                        Lines.each(
                                result.fit().outputs(),
                                (name, own) -> List.of(
                                        name,
                                        "" + own.readings(),
                                        brief(own.simulationRmse()),
                                        brief(own.predictionRmse())))),
                Page.table(
                        "Correlations",
                        Stream.concat(Stream.of(""), names.stream()).toList(),
                        IntStream.range(0, names.size())
                                .mapToObj(i -> Stream.concat(
                                                Stream.of(names.get(i)),
                                                result.fit().correlations().get(i).stream()
                                                        .map(value -> value.map(EstimatePage::hundredths)
                                                                .orElse("unknown")))
                                        .toList())
                                .toList()));
        page.list("Hard to tell apart", strongCorrelations(result));
        page.charts(
                "The fit",
                "The model runs from the inputs alone. Experiments follow one another.",
                result.fit().outputs().keySet().stream()
                        .map(name -> fit(name, result.table().where("output", name)))
                        .toList());
        page.charts(
                "The residuals",
                "Each reading's error, predicted from those before it, in standard deviations. If the model is right, 95% of them and of their correlations lie between the lines.",
                result.fit().outputs().entrySet().stream()
                        .filter(entry -> entry.getValue().predictionRmse().isPresent())
                        .flatMap(entry -> residuals(
                                entry.getKey(), entry.getValue(), result.table().where("output", entry.getKey())))
                        .toList());
        return page;
    }

    private static Chart fit(String name, ResultTable rows) {
        double[] time = rows.numbers("time");
        double[] measured = rows.numbers("measured");
        Kind points = Statistics.finite(measured).length > MOST_DOTS ? Kind.CLOUD : Kind.DOTS;
        return new Chart(name, "Time", "")
                .wide(true)
                .shape(points, Tone.INK, "measured", time, measured)
                .series(Kind.LINE, Tone.MAIN, "model", time, rows.numbers("simulated"));
    }

    private static Stream<Chart> residuals(String name, FitReport.OutputError error, ResultTable rows) {
        double chance = 1.96 / Math.sqrt(error.readings());
        double[] lags = Tabulate.values(error.autocorrelation().length, i -> i + 1);
        return Stream.of(
                new Chart(name, "Time", "")
                        .shape(Kind.DOTS, Tone.MAIN, "residual", rows.numbers("time"), rows.numbers("standardised"))
                        .levels(Tone.QUIET, "", -1.96, 1.96),
                new Chart(name + ", autocorrelation", "Readings apart", "")
                        .shape(Kind.DOTS, Tone.MAIN, "correlation", lags, error.autocorrelation())
                        .levels(Tone.QUIET, "", -chance, chance));
    }

    private static List<String> strongCorrelations(EstimateResult result) {
        List<String> names = List.copyOf(result.fit().estimates().keySet());
        return IntStream.range(0, names.size())
                .boxed()
                .flatMap(i -> IntStream.range(0, i)
                        .boxed()
                        .flatMap(j -> result.fit().correlations().get(i).get(j).stream()
                                .filter(correlation -> Math.abs(correlation) > STRONG)
                                .map(correlation -> "The errors of " + names.get(j) + " and " + names.get(i)
                                        + " have a correlation of " + Numbers.brief(correlation) + ".")))
                .toList();
    }

    private static String interval(Estimated estimate) {
        List<String> ends = estimate.interval().stream()
                .map(end -> end.map(Numbers::brief).orElse("no limit"))
                .toList();
        return ends.get(0) + " to " + ends.get(1) + (estimate.profiled() ? ", by profile" : "");
    }

    private static String brief(Optional<Double> value) {
        return value.map(Numbers::brief).orElse("unknown");
    }

    private static String hundredths(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}
