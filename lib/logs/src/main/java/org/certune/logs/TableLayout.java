package org.certune.logs;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.logs.Separator.CellRow;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;

/**
 * Where a file's table is.
 *
 * @param header the headings; empty where there are none
 * @param width how many columns there are
 * @param lastLineAbove the last line that is title, header or units
 */
record TableLayout(TableFile file, Separator separator, List<String> header, int width, int lastLineAbove) {
    static final int MAX_COLUMNS = 4096;
    private static final int MAX_UNIT_ROWS = 3;

    /** Of a workbook's sheets it takes the one that has numbers under the named columns. */
    static TableLayout of(Path path, Optional<String> sheet, List<ColumnName> columns) {
        List<ColumnName> named =
                columns.stream().filter(column -> !column.isNumbered()).toList();
        List<? extends TableFile> sheets = TableFile.open(path, sheet);
        List<? extends TableFile> filled = sheets.stream()
                .filter(file -> sheets.size() > 1 && mostRows(file, Separator.TAB, row -> row.values() > 1))
                .toList();
        List<? extends TableFile> fitting = filled.stream()
                .filter(file -> byNames(file, Separator.TAB, named).isPresent())
                .toList();
        InputException.require(
                fitting.size() <= 1,
                path + " has such a table on several sheets: "
                        + Table.quoted(fitting.stream().map(file -> ((WorkbookSheet) file).name()))
                        + "; name one as data.sheet, or to init as --sheet");
        return of(
                Stream.of(fitting, filled, sheets)
                        .flatMap(List::stream)
                        .findFirst()
                        .orElseThrow(),
                named);
    }

    /** The header is the row that holds the named columns, or with no names the last full row above the numbers. */
    private static TableLayout of(TableFile file, List<ColumnName> named) {
        Separator likeliest = likeliestSeparator(file);
        TableLayout layout = Stream.concat(Stream.of(likeliest), Stream.of(Separator.values()))
                .distinct()
                .filter(separator -> !named.isEmpty())
                .flatMap(separator -> byNames(file, separator, named).stream())
                .findFirst()
                .orElseGet(() -> nearest(file, likeliest, named));
        if (layout.width > MAX_COLUMNS) {
            throw new InputException(file.path() + " has " + layout.width + " columns, and the limit is " + MAX_COLUMNS
                    + "; export fewer, with one row for each sample");
        }
        return layout;
    }

    /** The place of {@code column} in each row, from 0. */
    int place(ColumnName column) {
        List<Integer> places = column.placesIn(header);
        if (places.size() == 1) {
            return places.get(0);
        }
        if (places.size() > 1) {
            throw new InputException(
                    column.key(),
                    file.path() + ": columns " + (places.get(0) + 1) + " and " + (places.get(1) + 1)
                            + " are both named '" + column.name() + "'; rename one, or give its number");
        }
        int number = column.isNumbered() ? Integer.parseInt(column.name()) : 0;
        if (number >= 1 && number <= width) {
            return number - 1;
        }
        String known = header.isEmpty() || column.isNumbered()
                ? (header.isEmpty() ? "it has no header, and " : "") + "its columns are numbered 1 to " + width
                : "its columns are " + Table.quoted(header.stream().filter(heading -> !heading.isEmpty()));
        throw new InputException(column.key(), file.path() + " has no column '" + column.name() + "'; " + known);
    }

    /** Empty where there is none. */
    String heading(int place) {
        return place < header.size() ? header.get(place) : "";
    }

    /** The first separator that splits most rows below any title; but in "1,5 2,5" the commas are decimal. */
    private static Separator likeliestSeparator(TableFile file) {
        for (Separator separator : Separator.values()) {
            if (mostRows(file, separator, row -> row.width() > 1)) {
                boolean spaced = separator == Separator.COMMA
                        && !mostRows(file, separator, row -> row.values() == row.width())
                        && mostRows(file, Separator.SPACES, row -> row.width() > 1 && row.values() == row.width());
                return spaced ? Separator.SPACES : separator;
            }
        }
        return Separator.COMMA;
    }

    private static boolean mostRows(TableFile file, Separator separator, Predicate<CellRow> holds) {
        List<CellRow> body = lowerHalf(file.head(separator));
        return 2 * body.stream().filter(holds).count() > body.size();
    }

    private static List<CellRow> lowerHalf(List<CellRow> head) {
        return head.subList(head.size() / 2, head.size());
    }

    private static Optional<TableLayout> byNames(TableFile file, Separator separator, List<ColumnName> named) {
        List<CellRow> head = file.head(separator);
        Optional<TableLayout> found = Optional.empty();
        for (int row = 0; row < head.size(); row++) {
            if (namesHeld(head.get(row), named) == named.size()) {
                found = Optional.of(below(file, separator, head, row));
            } else if (found.isPresent() && head.get(row).values() >= named.size()) {
                break;
            }
        }
        return found;
    }

    /** The layout to go by where no row holds all the names: by the row that holds most, or else by the numbers. */
    private static TableLayout nearest(TableFile file, Separator separator, List<ColumnName> named) {
        List<CellRow> head = file.head(separator);
        if (head.isEmpty()) {
            throw new InputException(file.path() + " is empty");
        }
        return IntStream.range(0, head.size())
                .boxed()
                .filter(row -> namesHeld(head.get(row), named) > 0)
                .max(Comparator.comparingLong(row -> namesHeld(head.get(row), named)))
                .map(row -> below(file, separator, head, row))
                .orElseGet(() -> byNumbers(file, separator, head));
    }

    private static TableLayout byNumbers(TableFile file, Separator separator, List<CellRow> head) {
        List<CellRow> body = lowerHalf(head);
        int width = body.stream().mapToInt(CellRow::width).max().orElseThrow();
        double values = Quantiles.of(Tabulate.values(body, CellRow::values)).nearest(0.5);
        int first = IntStream.range(0, head.size())
                .filter(row -> 2 * head.get(row).values() > values)
                .findFirst()
                .orElse(head.size());
        int header = -1;
        for (int row = first - 1; row >= Math.max(0, first - 1 - MAX_UNIT_ROWS); row--) {
            if (headingCount(head.get(row)) >= (header < 0 ? (width + 1) / 2 : headingCount(head.get(header)))
                    && (separator != Separator.SPACES || head.get(row).width() == width)
                    && head.get(row).values() == 0) {
                header = row;
            }
        }
        return header >= 0
                ? below(file, separator, head, header)
                : new TableLayout(
                        file,
                        separator,
                        List.of(),
                        width,
                        first == 0 ? 0 : head.get(first - 1).line());
    }

    private static long headingCount(CellRow row) {
        return row.cells().stream().filter(cell -> !cell.isEmpty()).distinct().count();
    }

    private static long namesHeld(CellRow row, List<ColumnName> named) {
        List<String> words =
                row.cells().stream().filter(cell -> !Numerals.isNumber(cell)).toList();
        return named.stream()
                .filter(column -> !column.placesIn(words).isEmpty())
                .count();
    }

    /** The table under the header {@code head[header]}, past any rows of units. */
    private static TableLayout below(TableFile file, Separator separator, List<CellRow> head, int header) {
        int last = header;
        while (last < header + MAX_UNIT_ROWS && last + 1 < head.size() && isUnits(head.get(last + 1))) {
            last++;
        }
        List<String> headings = head.get(header).cells();
        // Under a lone heading a comma can only be part of a number.
        Separator inRows = headings.size() == 1 && separator == Separator.COMMA ? Separator.SEMICOLON : separator;
        return new TableLayout(
                file, inRows, headings, headings.size(), head.get(last).line());
    }

    private static boolean isUnits(CellRow row) {
        return row.values() == 0
                && row.cells().stream().allMatch(cell -> Numerals.unit(cell).isEmpty());
    }
}
