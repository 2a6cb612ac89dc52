package org.certune.logs;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/**
 * A historian's export with one tag, time and value to a line, in any order. The rows are the first output's readings,
 * so that no reading is made up. Every tag but an output holds its value until its next line.
 */
final class LongFormat implements LogFormat {
    /** One tag's lines in order of time, as a table whose only column has the tag's name. */
    private record TagSeries(Table table, double[] times) {}

    private final Table table;
    private final String valueColumn;
    private final TimeAxis whole;
    private final Map<String, List<Integer>> rowsByTag;
    private final TagSeries lead;

    LongFormat(Table table, DataOptions.TagColumns tags, TimeAxis whole, ColumnName firstOutput) {
        this.table = table;
        this.whole = whole;
        valueColumn = tags.value();
        rowsByTag = IntStream.range(0, table.rows())
                .filter(row -> !Double.isNaN(whole.times()[row]))
                .boxed()
                .collect(Collectors.groupingBy(
                        row -> table.text(tags.name(), row), LinkedHashMap::new, Collectors.toList()));
        lead = series(firstOutput);
    }

    private TagSeries series(ColumnName column) {
        List<String> tags = List.copyOf(rowsByTag.keySet());
        List<Integer> places = column.placesIn(tags);
        if (places.size() != 1) {
            throw new InputException(
                    column.key(),
                    table.file() + " has " + (places.isEmpty() ? "no tag" : "several tags like") + " '" + column.name()
                            + "'; its tags are " + Table.quoted(tags.stream()));
        }
        int[] rows = rowsByTag.getOrDefault(tags.get(places.get(0)), List.of()).stream()
                .sorted(Comparator.comparingDouble(row -> whole.times()[row]))
                .mapToInt(Integer::intValue)
                .toArray();
        return new TagSeries(table.select(valueColumn, rows, column), Tabulate.values(rows, row -> whole.times()[row]));
    }

    @Override
    public TimeAxis timeAxis() {
        return new TimeAxis(lead.times.clone(), whole.moment());
    }

    @Override
    public int[] lines() {
        return IntStream.range(0, lead.times.length).map(lead.table::line).toArray();
    }

    /** Each reading goes to the row nearest to it, and a row takes the nearest of those. */
    @Override
    public double[] readings(ColumnName column, Function<Table, double[]> numbers) {
        TagSeries series = series(column);
        double[] values = numbers.apply(series.table);
        double[] times = lead.times;
        if (Arrays.equals(series.times, times)) {
            return values;
        }
        double reach = usualStep() / 2;
        int[] before = lastLines(series);
        return Tabulate.values(times.length, row -> {
            int line = before[row];
            double since = line < 0 ? Double.POSITIVE_INFINITY : times[row] - series.times[line];
            double until = line + 1 < values.length ? series.times[line + 1] - times[row] : Double.POSITIVE_INFINITY;
            if (until < Math.min(since, reach)) {
                return values[line + 1];
            }
            return since <= reach ? values[line] : Double.NaN;
        });
    }

    private double usualStep() {
        double[] steps = Statistics.steps(lead.times).filter(step -> step > 0).toArray();
        return steps.length == 0 ? 0 : Quantiles.of(steps).nearest(0.5);
    }

    /** The average until the next row, summed as changes, so that a value that holds comes back to the last bit. */
    @Override
    public double[] applied(ColumnName column, Function<Table, double[]> numbers) {
        TagSeries series = series(column);
        double[] values = numbers.apply(series.table);
        double[] times = lead.times;
        int[] before = lastLines(series);
        double[] averages = new double[times.length];
        for (int row = 0; row < times.length; row++) {
            averages[row] = before[row] < 0 ? Double.NaN : values[before[row]];
            double end = times[Math.min(row + 1, times.length - 1)];
            for (int line = before[row] + 1; line > 0 && line < values.length && series.times[line] < end; line++) {
                averages[row] += (values[line] - values[line - 1]) * (end - series.times[line]) / (end - times[row]);
            }
        }
        return averages;
    }

    @Override
    public IntFunction<String> words(ColumnName column) {
        TagSeries series = series(column);
        int[] before = lastLines(series);
        return row -> before[row] < 0 ? "" : series.table.text(column.name(), before[row]);
    }

    /** For each row, the tag's last line at or before its time, or −1. */
    private int[] lastLines(TagSeries series) {
        int[] last = new int[lead.times.length];
        for (int row = 0, line = -1; row < last.length; row++) {
            while (line + 1 < series.times.length && series.times[line + 1] <= lead.times[row]) {
                line++;
            }
            last[row] = line;
        }
        return last;
    }
}
