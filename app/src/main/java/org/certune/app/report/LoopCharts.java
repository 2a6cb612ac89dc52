package org.certune.app.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.app.report.Chart.Kind;
import org.certune.core.Interval;
import org.certune.core.plant.Signals;
import org.certune.engine.emulator.EmulatorTables.Names;
import org.certune.engine.tune.LoopEvidence;
import org.certune.engine.tune.ResponseBands;
import org.certune.results.ResultTable;

/** The sections that show the closed loop's signals. */
record LoopCharts(LoopEvidence evidence, Names names) {
    private static final int MOST_PAIRS = 6;

    /** For the case at {@code place}. With a starting design, each signal has two charts on one scale. */
    void addCourses(Page page, int place, String suffix, String design) {
        Signals signals = names.signals();
        ResponseBands bands = evidence.responses().get(place);
        Optional<ResponseBands> start =
                evidence.startResponses().stream().skip(place).findFirst().filter(other -> other.time().length > 0);
        List<Chart> charts = new ArrayList<>();
        for (String signal : bands.time().length > 0 ? signals.all() : List.<String>of()) {
            String name = names.full(signal);
            boolean compared = start.isPresent() && !signals.disturbances().contains(signal);
            Interval scale = scale(
                    signal,
                    Stream.concat(Stream.of(bands), start.stream())
                            .map(each -> each.of(signal))
                            .toList());
            charts.add(course(compared ? name + ", " + design : name, bands, signal, scale, Tone.MAIN));
            if (compared) {
                charts.add(course(name + ", today", start.get(), signal, scale, Tone.OTHER));
            }
        }
        page.charts(
                "The closed loop" + suffix,
                "The scenarios that judged the design, as the sensors would read them. The worst scenario is the one"
                        + " furthest past a requirement or, where none is broken, the one that did worst.",
                charts);
    }

    private Chart course(String title, ResponseBands bands, String signal, Interval scale, Tone tone) {
        double[] time = bands.time();
        ResponseBands.SignalBand band = bands.of(signal);
        double[] limits = limits(signal).filter(scale::contains).toArray();
        return new Chart(title, names.timeHeading(), "")
                .axis("y", scale, false)
                .held(!names.signals().outputs().contains(signal))
                .band(tone, "90% band", time, band.p05(), band.p95())
                .series(Kind.THIN, Tone.QUIET, "worst", time, band.worst())
                .series(Kind.LINE, tone, "median", time, band.median())
                .held(true)
                .series(Kind.DASHED, Tone.INK, "set point", time, band.setpoint())
                .levels(Tone.BAD, "limit", limits);
    }

    /** All of the bands and set points; limits and the worst scenario only so far as they leave those legible. */
    private Interval scale(String signal, List<ResponseBands.SignalBand> bands) {
        var core = bands.stream()
                .flatMap(band -> Stream.of(band.p05(), band.p95(), band.setpoint()))
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .summaryStatistics();
        double reach = core.getMax() - core.getMin();
        if (!(reach > 0)) {
            return Interval.UNBOUNDED;
        }
        Interval near = new Interval(core.getMin() - reach, core.getMax() + reach);
        bands.forEach(band -> Arrays.stream(band.worst())
                .filter(Double::isFinite)
                .map(near::clamp)
                .forEach(core));
        limits(signal).filter(near::contains).forEach(core);
        double margin = 0.06 * (core.getMax() - core.getMin());
        return new Interval(core.getMin() - margin, core.getMax() + margin);
    }

    /** Each output against each signal after it. */
    void addCoverage(Page page) {
        ResultTable log = evidence.emulator().logSample();
        List<String> all = names.signals().all();
        List<Chart> charts = new ArrayList<>();
        for (String output : names.signals().outputs()) {
            for (String other : all.subList(all.indexOf(output) + 1, all.size())) {
                if (charts.size() < MOST_PAIRS && medians(output).length > 0) {
                    charts.add(new Chart(output + " against " + other, names.heading(other), names.heading(output))
                            .shape(Kind.CLOUD, Tone.QUIET, "log", log.numbers(other), log.numbers(output))
                            .shape(Kind.DOTS, Tone.MAIN, "median of the loop", medians(other), medians(output)));
                }
            }
        }
        page.charts(
                "Where the loop runs, and where the data lie",
                "The emulator knows the plant best where the log has been. Far from the grey points, it is guessing.",
                charts);
    }

    /** A few hundred steps of a signal's median. */
    private double[] medians(String signal) {
        double[] values = evidence.responses().get(0).of(signal).median();
        return IntStream.iterate(0, step -> step < values.length, step -> step + 1 + values.length / 500)
                .mapToDouble(step -> values[step])
                .toArray();
    }

    private DoubleStream limits(String signal) {
        return evidence.key().limits().getOrDefault(signal, List.of()).stream().mapToDouble(Double::doubleValue);
    }

    /** For a controller that has a linear form. */
    void addSensitivity(Page page, ResultTable table) {
        List<Chart> charts = new ArrayList<>();
        for (String signal : names.signals().all()) {
            ResultTable curve = table.where("signal", signal);
            double[] frequency = curve.numbers("frequency");
            if (frequency.length > 0) {
                charts.add(new Chart("Sensitivity at " + names.heading(signal), "Radians per unit of time", "")
                        .axis("x", Interval.UNBOUNDED, true)
                        .band(Tone.MAIN, "90% band", frequency, curve.numbers("p05"), curve.numbers("p95"))
                        .series(Kind.LINE, Tone.MAIN, "median", frequency, curve.numbers("median"))
                        .levels(Tone.INK, "no control", 1));
            }
        }
        page.charts(
                "Sensitivity",
                "How much of a disturbance at each frequency is left with the loop closed, over plants that the data allow, at the first case's set points. The highest peak of all is Ms; 1.2 to 2 is usual. A curve is missing where the loop is unstable.",
                charts);
    }
}
