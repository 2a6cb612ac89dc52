package org.certune.results;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.logs.CsvText;

/** A table of a result: the folder stores it as CSV, and the report reads it by the names of its columns. */
public record ResultTable(List<String> header, List<List<?>> rows) {
    public static ResultTable of(List<String> header, Stream<? extends List<?>> rows) {
        return new ResultTable(header, rows.<List<?>>map(row -> row).toList());
    }

    /** From columns of one length. */
    public static ResultTable ofColumns(List<Map.Entry<String, double[]>> columns) {
        return of(
                columns.stream().map(Map.Entry::getKey).toList(),
                IntStream.range(0, columns.get(0).getValue().length)
                        .mapToObj(row -> columns.stream()
                                .map(column -> column.getValue()[row])
                                .toList()));
    }

    /** The rows that have this value in a column. */
    public ResultTable where(String column, Object value) {
        int place = place(column);
        return of(header, rows.stream().filter(row -> value.equals(row.get(place))));
    }

    public double[] numbers(String column) {
        int place = place(column);
        return rows.stream()
                .mapToDouble(row -> ((Number) row.get(place)).doubleValue())
                .toArray();
    }

    public String csv() {
        return CsvText.lines(Stream.concat(Stream.of(header), rows.stream())
                .map(row -> row.stream().map(ResultTable::plain).toList()));
    }

    /** One value as {@link #csv} shows it. One that is neither a number nor text is written as JSON. */
    public static String cell(Object value) {
        return CsvText.cell(plain(value));
    }

    private static Object plain(Object value) {
        return value instanceof Number || value instanceof String || value instanceof Boolean
                ? value
                : Json.compact(value);
    }

    /** Our own columns come before those that users name, so the first of a name is ours. */
    private int place(String column) {
        int place = header.indexOf(column);
        if (place < 0) {
            throw new IllegalStateException("no column " + column + " in " + header);
        }
        return place;
    }
}
