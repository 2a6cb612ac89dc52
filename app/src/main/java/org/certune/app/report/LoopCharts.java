package org.certune.app.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.app.report.Chart.Kind;
import org.certune.core.Interval;
import org.certune.core.plant.Signals;
import org.certune.engine.emulator.Portrait;
import org.certune.engine.result.Csv;
import org.certune.engine.result.Sheet;
import org.certune.engine.tune.LoopKey;
import org.certune.engine.tune.LoopTables;

/** The sections that show the closed loop's signals. */
final class LoopCharts {
    // Each signal has four columns, after the time.
    private static final int MEDIAN = 1;
    private static final int LOW = 2;
    private static final int HIGH = 3;
    private static final int WORST = 4;

    private static final int MOST_PAIRS = 6;

    private final Tables tables;
    private final Labels labels;
    private final LoopKey key;
    private final Signals signals;
    private final Sheet bands;

    /** Which case is shown. */
    private final int place;

    LoopCharts(Tables tables, Labels labels, LoopKey key, int place) {
        this.place = place;
        this.tables = tables;
        this.labels = labels;
        this.key = key;
        signals = labels.signals();
        bands = tables.sheet(LoopTables.ofCase(LoopTables.BANDS, place));
    }

    /** With a starting design, each signal has two charts on one scale. */
    void addCourses(Page page, String suffix, String design) {
        Optional<Sheet> start = tables.optionalSheet(LoopTables.ofCase(LoopTables.START_BANDS, place))
                .filter(sheet -> !sheet.rows().isEmpty());
        List<Chart> charts = new ArrayList<>();
        for (int signal = 0; signal < signals.count() && !bands.rows().isEmpty(); signal++) {
            String name = labels.full(signals.all().get(signal));
            boolean compared = start.isPresent() && signal < signals.ofDisturbance(0);
            Interval scale = scale(
                    signal, Stream.concat(Stream.of(bands), start.stream()).toList());
            charts.add(course(compared ? name + ", " + design : name, bands, signal, scale, Tone.MAIN));
            if (compared) {
                charts.add(course(name + ", start", start.get(), signal, scale, Tone.OTHER));
            }
        }
        page.charts(
                "The closed loop" + suffix,
                "The scenarios that judged the design, as the sensors would read them. The worst scenario is the one"
                        + " furthest past a requirement or, where none is broken, the one that did worst.",
                charts);
    }

    private Chart course(String title, Sheet sheet, int signal, Interval scale, Tone tone) {
        double[] time = sheet.numbers(0);
        return new Chart(title, labels.time(), "")
                .axis("y", scale, false)
                .held(signal >= signals.ofInput(0))
                .band(tone, "90% band", time, column(sheet, signal, LOW), column(sheet, signal, HIGH))
                .series(Kind.THIN, Tone.QUIET, "worst", time, column(sheet, signal, WORST))
                .series(Kind.LINE, tone, "median", time, column(sheet, signal, MEDIAN))
                .held(true)
                .series(Kind.DASHED, Tone.INK, "set point", time, setpoint(sheet, signal))
                .levels(
                        Tone.BAD,
                        "limit",
                        Arrays.stream(limits(signal)).filter(scale::contains).toArray());
    }

    /** All of the bands and set points; limits and the worst scenario only so far as they leave those legible. */
    private Interval scale(int signal, List<Sheet> sheets) {
        var core = sheets.stream()
                .flatMap(sheet ->
                        Stream.of(column(sheet, signal, LOW), column(sheet, signal, HIGH), setpoint(sheet, signal)))
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .summaryStatistics();
        double reach = core.getMax() - core.getMin();
        if (!(reach > 0)) {
            return Interval.UNBOUNDED;
        }
        Interval near = new Interval(core.getMin() - reach, core.getMax() + reach);
        sheets.forEach(sheet -> Arrays.stream(column(sheet, signal, WORST))
                .filter(Double::isFinite)
                .map(near::clamp)
                .forEach(core));
        Arrays.stream(limits(signal)).filter(near::contains).forEach(core);
        double margin = 0.06 * (core.getMax() - core.getMin());
        return new Interval(core.getMin() - margin, core.getMax() + margin);
    }

    /** Each output against each signal after it. */
    void addWhereabouts(Page page) {
        Sheet log = tables.sheet(Portrait.SAMPLE);
        List<String> names = signals.all();
        List<Chart> charts = new ArrayList<>();
        for (int output = 0; output < signals.outputs().size() && !bands.rows().isEmpty(); output++) {
            for (int other = output + 1; other < names.size() && charts.size() < MOST_PAIRS; other++) {
                charts.add(new Chart(
                                names.get(output) + " against " + names.get(other),
                                labels.heading(names.get(other)),
                                labels.heading(names.get(output)))
                        .shape(Kind.CLOUD, Tone.QUIET, "log", log.numbers(other), log.numbers(output))
                        .shape(Kind.DOTS, Tone.MAIN, "median of the loop", sampled(other), sampled(output)));
            }
        }
        page.charts(
                "Where the loop runs, and where the data lie",
                "The emulator knows the plant best where the log has been. Far from the grey points, it is guessing.",
                charts);
    }

    /** A few hundred steps of a signal's median. */
    private double[] sampled(int signal) {
        double[] values = column(bands, signal, MEDIAN);
        return IntStream.iterate(0, step -> step < values.length, step -> step + 1 + values.length / 500)
                .mapToDouble(step -> values[step])
                .toArray();
    }

    private double[] limits(int signal) {
        return key.limits().getOrDefault(signals.all().get(signal), List.of()).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    private double[] setpoint(Sheet sheet, int signal) {
        int column = sheet.header().lastIndexOf(Csv.cell(signals.all().get(signal) + ".setpoint"));
        return column > WORST * signals.count() ? sheet.numbers(column) : new double[0];
    }

    private static double[] column(Sheet sheet, int signal, int statistic) {
        return sheet.numbers(WORST * signal + statistic);
    }
}
