package org.certune.app.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.app.report.Chart.Kind;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.search.Dimension.Range;
import org.certune.engine.result.Sheet;
import org.certune.engine.tune.LoopKey;
import org.certune.engine.tune.LoopResult;
import org.certune.engine.tune.SearchMap;

/** The section that shows how the search of {@code tune} went. */
final class SearchCharts {
    private final LoopResult result;
    private final LoopKey key;
    private final Sheet trials;
    private final Sheet feasible;
    private final Sheet infeasible;
    private final int objective;
    private final String minimized;

    SearchCharts(LoopResult result, LoopKey key, Sheet trials) {
        this.result = result;
        this.key = key;
        this.trials = trials;
        feasible = trials.where(trials.header().size() - 1, true);
        infeasible = trials.where(trials.header().size() - 1, false);
        objective = 1 + key.tuned().size();
        minimized = result.minimize().orElse("");
    }

    void addTo(Page page, Tables tables) {
        List<Chart> charts = new ArrayList<>(List.of(progress()));
        tables.optionalSheet(SearchMap.FILE).ifPresent(map -> {
            List<List<Range>> slices = SearchMap.slices(key.ranges());
            for (int slice = 0; slice < slices.size(); slice++) {
                Sheet cells = map.where(0, slice + 1);
                List<Range> axes = slices.get(slice);
                charts.addAll(axes.size() == 1 ? curves(cells, axes.get(0)) : maps(cells, axes.get(0), axes.get(1)));
            }
        });
        page.charts(
                "The search",
                "A trial is feasible if it met the requirements with a margin. The maps show what the search came to expect"
                        + (key.tuned().size() > Math.min(2, key.ranges().size())
                                ? ", with the other options as chosen; the trials differ in those too."
                                : "."),
                charts);
    }

    private Chart progress() {
        double[] best = new double[trials.rows().size()];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        double[] numbers = feasible.numbers(0);
        double[] values = feasible.numbers(objective);
        for (int i = 0; i < numbers.length; i++) {
            best[(int) numbers[i] - 1] = values[i];
        }
        Arrays.parallelPrefix(best, Math::min);
        var seen = Arrays.stream(trials.numbers(objective))
                .filter(Double::isFinite)
                .summaryStatistics();
        Chart chart = new Chart(minimized + " of each trial", "Evaluation", "")
                .wide(true)
                .axis("y", Interval.UNBOUNDED, seen.getMin() > 0 && seen.getMax() > 10 * seen.getMin())
                .held(true)
                .series(Kind.LINE, Tone.MAIN, "best feasible", trials.numbers(0), best);
        return withTrials(chart, 0, objective);
    }

    private List<Chart> curves(Sheet cells, Range axis) {
        double[] along = cells.numbers(1);
        Chart expected = new Chart("Expected " + minimized, axis.name(), "")
                .series(Kind.LINE, Tone.MAIN, "median", along, cells.numbers(3));
        Chart chance = new Chart("Chance of being feasible", axis.name(), "")
                .axis("y", new Interval(-0.05, 1.05), false)
                .series(Kind.LINE, Tone.GOOD, "probability", along, cells.numbers(4));
        return Stream.of(withTrials(expected, column(axis), objective), chance)
                .map(chart -> chart.axis("x", Interval.UNBOUNDED, axis.log()).marks(Tone.INK, "chosen", chosen(axis)))
                .toList();
    }

    private List<Chart> maps(Sheet cells, Range first, Range second) {
        double[] expected = cells.numbers(3);
        double[] sorted = Arrays.stream(expected).sorted().toArray();
        // By rank, so that a few runaway designs do not wash out the rest.
        double[] shades = Arrays.stream(expected)
                .map(value -> Math.pow(1 - (double) Arrays.binarySearch(sorted, value) / sorted.length, 2))
                .toArray();
        String scale = "from " + Numbers.brief(sorted[0]) + " (dark) to " + Numbers.brief(sorted[sorted.length - 1]);
        return Stream.of(
                        new Chart("Expected " + minimized, first.name(), second.name())
                                .cells(Tone.MAIN, scale, edges(first), edges(second), shades),
                        new Chart("Chance of being feasible", first.name(), second.name())
                                .cells(Tone.GOOD, "likely", edges(first), edges(second), cells.numbers(4)))
                .map(chart -> withTrials(chart, column(first), column(second))
                        .axis("x", Interval.UNBOUNDED, first.log())
                        .axis("y", Interval.UNBOUNDED, second.log())
                        .shape(Kind.RING, Tone.OTHER, "chosen", chosen(first), chosen(second)))
                .toList();
    }

    private Chart withTrials(Chart chart, int x, int y) {
        return chart.shape(Kind.DOTS, Tone.BAD, "infeasible", infeasible.numbers(x), infeasible.numbers(y))
                .shape(Kind.DOTS, Tone.INK, "feasible", feasible.numbers(x), feasible.numbers(y));
    }

    private int column(Range range) {
        return 1 + key.tuned().indexOf(range.name());
    }

    private double[] chosen(Range range) {
        return new double[] {
            result.parameters().get(range.name()) instanceof Number value ? value.doubleValue() : Double.NaN
        };
    }

    private static double[] edges(Range range) {
        return IntStream.rangeClosed(0, SearchMap.CELLS)
                .mapToDouble(edge -> SearchMap.along(range, edge))
                .toArray();
    }
}
