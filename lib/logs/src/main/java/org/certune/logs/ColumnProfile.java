package org.certune.logs;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.certune.core.InputException;
import org.certune.logs.DataOptions.DateOrder;
import org.certune.logs.DataOptions.DecimalMark;
import org.certune.numerics.Tabulate;

/**
 * What one column of an unknown log holds, judged by its first rows. A file has one profile for each column, so two
 * are equal if their references are.
 *
 * @param heading empty where there is none
 * @param reference how a study names it: by its heading if that is its own, and otherwise by its number
 * @param values NaN where a cell has no number; for dates and times, seconds that put the rows in order
 * @param cells as they are written
 */
public record ColumnProfile(String heading, String reference, CellKind kind, double[] values, List<String> cells) {
    private static final int MOST_CELLS = 1_000_000;

    /** What the cells are. */
    public enum CellKind {
        NUMBERS,
        /** Dates with no time of day. */
        DATES,
        /** Times of day with no date. */
        TIMES,
        DATES_AND_TIMES,
        TEXT
    }

    /** Every column of the file. */
    public static List<ColumnProfile> of(Path file, Optional<String> sheet) {
        TableLayout layout = TableLayout.of(file, sheet, List.of());
        List<ColumnName> columns = Tabulate.list(layout.width(), place -> new ColumnName("", reference(layout, place)));
        Table table = Table.read(layout, columns, Optional.empty(), MOST_CELLS / columns.size());
        return Tabulate.list(
                columns.size(),
                place -> of(table, layout.heading(place), columns.get(place).name()));
    }

    /** The same column with these rows alone, in this order, under another name. A row of −1 is empty. */
    public ColumnProfile select(String newHeading, String newReference, int[] rows) {
        double[] chosen = Tabulate.values(rows, row -> row < 0 ? Double.NaN : values[row]);
        return new ColumnProfile(
                newHeading,
                newReference,
                kind == CellKind.NUMBERS || kind == CellKind.TEXT ? kindOf(chosen) : kind,
                chosen,
                Arrays.stream(rows)
                        .mapToObj(row -> row < 0 ? "" : cells.get(row))
                        .toList());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ColumnProfile column && reference.equals(column.reference);
    }

    @Override
    public int hashCode() {
        return reference.hashCode();
    }

    private static String reference(TableLayout layout, int place) {
        String heading = layout.heading(place);
        return !heading.isEmpty() && Collections.frequency(layout.header(), heading) == 1
                ? heading
                : Integer.toString(place + 1);
    }

    private static ColumnProfile of(Table table, String heading, String reference) {
        List<String> cells = Tabulate.list(table.rows(), row -> table.text(reference, row));
        // "about 50.1" has the shape of a date, so the first cell that has a value decides.
        Optional<String> first = cells.stream()
                .filter(cell -> !Numerals.isMissing(cell))
                .limit(TableFile.HEAD_ROWS)
                .filter(cell -> Numerals.isNumber(cell) || !Double.isNaN(seconds(cell)))
                .findFirst();
        Optional<Timestamp> stamp =
                first.filter(cell -> !Numerals.isNumber(cell)).flatMap(Timestamp::parse);
        if (stamp.isPresent()) {
            CellKind kind = stamp.get().date().isEmpty()
                    ? CellKind.TIMES
                    : first.get().contains(":") ? CellKind.DATES_AND_TIMES : CellKind.DATES;
            return new ColumnProfile(heading, reference, kind, Tabulate.values(cells, ColumnProfile::seconds), cells);
        }
        double[] values = numbers(table, reference, cells);
        Placeholders.blank(values);
        return new ColumnProfile(heading, reference, kindOf(values), values, cells);
    }

    private static CellKind kindOf(double[] values) {
        return Arrays.stream(values).anyMatch(Double::isFinite) ? CellKind.NUMBERS : CellKind.TEXT;
    }

    private static double seconds(String cell) {
        return Timestamp.parse(cell)
                .map(stamp -> stamp.seconds() + (stamp.date().isEmpty() ? 0 : Timestamp.DAY * day(stamp.date())))
                .orElse(Double.NaN);
    }

    private static double day(String date) {
        return Timestamp.day(date, DateOrder.MONTH_FIRST)
                .orElseGet(() -> Timestamp.day(date, DateOrder.DAY_FIRST).orElse(Double.NaN));
    }

    /** A cell at fault is left for the study to name. */
    private static double[] numbers(Table table, String reference, List<String> cells) {
        try {
            return table.numbers(reference);
        } catch (InputException fault) {
            return Tabulate.values(
                    cells, cell -> Numerals.parse(cell, Numerals.markShown(cell).orElse(DecimalMark.POINT)));
        }
    }
}
