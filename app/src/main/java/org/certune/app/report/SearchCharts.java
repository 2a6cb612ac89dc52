package org.certune.app.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.certune.app.report.Chart.Kind;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.search.Dimension;
import org.certune.core.search.Trial;
import org.certune.engine.tune.LoopResult;
import org.certune.engine.tune.SearchHistory;
import org.certune.engine.tune.SearchSlice;
import org.certune.numerics.Tabulate;

/** The section that shows how the search of {@code tune} went. */
record SearchCharts(LoopResult result, SearchHistory history) {
    void addTo(Page page) {
        List<Chart> charts = new ArrayList<>(List.of(progress()));
        result.evidence()
                .slices()
                .forEach(slice -> charts.addAll(slice.axes().size() == 1 ? curves(slice) : maps(slice)));
        boolean hidden = result.evidence().slices().stream()
                .anyMatch(slice -> slice.axes().size() < history.dimensions().size());
        page.charts(
                "The search",
                "A trial is feasible if it met the requirements with a margin. The maps show what the search came to expect"
                        + (hidden ? ", with the other options as chosen; the trials differ in those too." : "."),
                charts);
    }

    private String minimized() {
        return history.evaluations().get(0).trial().objectives().get(0).name();
    }

    private Chart progress() {
        List<Trial> trials = history.trials();
        double[] numbers = Tabulate.values(trials.size(), i -> i + 1);
        double[] values = Tabulate.values(trials, Trial::objective);
        double[] best = only(true, values);
        Arrays.parallelPrefix(best, (before, next) -> Double.isNaN(before) || next < before ? next : before);
        var seen = Arrays.stream(values).filter(Double::isFinite).summaryStatistics();
        Chart chart = new Chart(minimized() + " of each trial", "Evaluation", "")
                .wide(true)
                .axis("y", Interval.UNBOUNDED, seen.getMin() > 0 && seen.getMax() > 10 * seen.getMin())
                .held(true)
                .series(Kind.LINE, Tone.MAIN, "best feasible", numbers, best);
        return withTrials(chart, numbers, values);
    }

    private List<Chart> curves(SearchSlice slice) {
        Dimension.Range axis = slice.axes().get(0);
        double[] along = cells(slice, SearchSlice.Cell::first);
        Chart expected = new Chart("Expected " + minimized(), axis.name(), "")
                .series(Kind.LINE, Tone.MAIN, "median", along, cells(slice, SearchSlice.Cell::objective));
        Chart chance = new Chart("Chance of being feasible", axis.name(), "")
                .axis("y", new Interval(-0.05, 1.05), false)
                .series(Kind.LINE, Tone.GOOD, "probability", along, cells(slice, SearchSlice.Cell::feasibility));
        return Stream.of(withTrials(expected, tried(axis), Tabulate.values(history.trials(), Trial::objective)), chance)
                .map(chart -> chart.axis("x", Interval.UNBOUNDED, axis.log()).marks(Tone.INK, "chosen", chosen(axis)))
                .toList();
    }

    private List<Chart> maps(SearchSlice slice) {
        Dimension.Range first = slice.axes().get(0);
        Dimension.Range second = slice.axes().get(1);
        double[] expected = cells(slice, SearchSlice.Cell::objective);
        double[] sorted = Arrays.stream(expected).sorted().toArray();
        // By rank, so that a few runaway designs do not wash out the rest.
        double[] shades = Tabulate.map(
                expected, value -> Math.pow(1 - (double) Arrays.binarySearch(sorted, value) / sorted.length, 2));
        String scale = "from " + Numbers.brief(sorted[0]) + " (dark) to " + Numbers.brief(sorted[sorted.length - 1]);
        Chart expectation = new Chart("Expected " + minimized(), first.name(), second.name())
                .cells(Tone.MAIN, scale, edges(first), edges(second), shades);
        Chart chance = new Chart("Chance of being feasible", first.name(), second.name())
                .cells(Tone.GOOD, "likely", edges(first), edges(second), cells(slice, SearchSlice.Cell::feasibility));
        return Stream.of(expectation, chance)
                .map(chart -> withTrials(chart, tried(first), tried(second))
                        .axis("x", Interval.UNBOUNDED, first.log())
                        .axis("y", Interval.UNBOUNDED, second.log())
                        .shape(Kind.RING, Tone.OTHER, "chosen", chosen(first), chosen(second)))
                .toList();
    }

    private Chart withTrials(Chart chart, double[] x, double[] y) {
        return chart.shape(Kind.DOTS, Tone.BAD, "infeasible", only(false, x), only(false, y))
                .shape(Kind.DOTS, Tone.INK, "feasible", only(true, x), only(true, y));
    }

    /** A value for each trial, with gaps for those of the other kind. */
    private double[] only(boolean feasible, double[] values) {
        List<Trial> trials = history.trials();
        return Tabulate.values(values.length, i -> trials.get(i).feasible() == feasible ? values[i] : Double.NaN);
    }

    private double[] tried(Dimension.Range range) {
        return Tabulate.values(
                history.trials(), trial -> trial.point()[history.dimensions().indexOf(range)]);
    }

    private double[] chosen(Dimension.Range range) {
        return new double[] {
            result.parameters().get(range.name()) instanceof Number value ? value.doubleValue() : Double.NaN
        };
    }

    private static double[] cells(SearchSlice slice, ToDoubleFunction<SearchSlice.Cell> value) {
        return Tabulate.values(slice.cells(), value);
    }

    private static double[] edges(Dimension.Range range) {
        return Tabulate.values(SearchSlice.CELLS + 1, edge -> range.at((double) edge / SearchSlice.CELLS));
    }
}
