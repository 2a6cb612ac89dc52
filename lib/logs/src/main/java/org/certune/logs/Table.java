package org.certune.logs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.logs.DataOptions.DecimalMark;
import org.certune.logs.Separator.CellRow;

/**
 * Named columns of a text table, as people save it: with any common separator and decimal mark, under a title, over a
 * row of units, in any letter case. Faults name the file, the line and the column.
 */
public final class Table {
    static final int MAX_ROWS = 2_000_000;
    static final int MAX_CELLS = 20_000_000;
    private static final int LONGEST_QUOTE = 60;
    private static final int LONGEST_LIST = 30;
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?(totals?|sum|average):?");
    private static final Map<String, Double> SWITCH = Map.of("true", 1.0, "on", 1.0, "false", 0.0, "off", 0.0);

    private record LoadedColumn(ColumnName column, int place, PackedStrings cells) {}

    private final TableLayout layout;
    private final Optional<DecimalMark> givenMark;
    private final Map<String, LoadedColumn> columns = new LinkedHashMap<>();
    private int[] lines = new int[64];
    private int rows;
    private String lastFirstCell = "";

    private Table(TableLayout layout, List<ColumnName> wanted, Optional<DecimalMark> givenMark) {
        this.layout = layout;
        this.givenMark = givenMark;
        Map<Integer, ColumnName> taken = new HashMap<>();
        for (ColumnName column : wanted) {
            int place = layout.place(column);
            if (taken.put(place, column) != null) {
                throw new InputException(
                        column.key(), file() + ": the column '" + column.name() + "' is asked for twice");
            }
            columns.put(column.name(), new LoadedColumn(column, place, new PackedStrings()));
        }
    }

    /** Reads the columns with these headings, all of which must be there. The table may have no rows. */
    public static Table read(Path file, List<String> names) {
        List<ColumnName> wanted =
                names.stream().map(name -> new ColumnName("", name)).toList();
        return read(TableLayout.of(file, Optional.empty(), wanted), wanted, Optional.empty(), Long.MAX_VALUE);
    }

    /** Whether a file has this column. One that cannot be read has none; reading it then says why. */
    public static boolean has(Path file, Optional<String> sheet, String name) {
        ColumnName column = new ColumnName("", name);
        try {
            return TableLayout.of(file, sheet, List.of(column)).place(column) >= 0;
        } catch (InputException absent) {
            return false;
        }
    }

    static Table read(TableLayout layout, List<ColumnName> wanted, Optional<DecimalMark> mark, long firstRows) {
        Table table = new Table(layout, wanted, mark);
        return layout.file().read(layout.separator(), rows -> {
            rows.filter(row -> row.line() > layout.lastLineAbove() && !table.isRemark(row))
                    .limit(firstRows)
                    .forEachOrdered(table::add);
            table.rows -= TOTAL.matcher(table.lastFirstCell).matches() ? 1 : 0;
            return table;
        });
    }

    /** Some rows of the column {@code name}, as a table whose only column is {@code renamed}. */
    Table select(String name, int[] chosen, ColumnName renamed) {
        Table part = new Table(layout, List.of(), givenMark.or(() -> markShown(held(name).cells::get)));
        PackedStrings cells = new PackedStrings();
        Arrays.stream(chosen).forEach(row -> cells.add(text(name, row)));
        part.columns.put(renamed.name(), new LoadedColumn(renamed, held(name).place, cells));
        part.lines = Arrays.stream(chosen).map(this::line).toArray();
        part.rows = chosen.length;
        return part;
    }

    public int rows() {
        return rows;
    }

    /** A cell as it is written, without the spaces around it. */
    public String text(String name, int row) {
        return held(name).cells.get(row);
    }

    /** A column's numbers, with NaN for an empty cell or a word such as NULL or Bad. Anything else is refused. */
    public double[] numbers(String name) {
        PackedStrings cells = held(name).cells;
        Optional<String> first = cells.stream()
                .limit(rows)
                .filter(cell -> !Numerals.isMissing(cell))
                .findFirst();
        if (first.isEmpty()) {
            return cells.stream()
                    .limit(rows)
                    .mapToDouble(cell -> SWITCH.getOrDefault(cell.toLowerCase(Locale.ROOT), Double.NaN))
                    .toArray();
        }
        String unit = Numerals.unit(first.get());
        IntFunction<String> bare = row -> withoutUnit(cells.get(row), unit);
        DecimalMark mark = givenMark.orElseGet(() -> decimalMark(name, bare));
        double[] numbers = new double[rows];
        for (int row = 0; row < rows; row++) {
            double number = Numerals.parse(bare.apply(row), mark);
            if (Double.isNaN(number) && !Numerals.isMissing(cells.get(row))) {
                throw fault(
                        name,
                        row,
                        quoted(cells.get(row)) + " is not a number with a decimal "
                                + mark.name().toLowerCase(Locale.ROOT) + "; correct it, or empty the cell");
            }
            numbers[row] = Double.isFinite(number) ? number : Double.NaN;
        }
        return numbers;
    }

    /** A column's numbers, none of which may be missing. */
    public double[] completeNumbers(String name) {
        double[] numbers = numbers(name);
        for (int row = 0; row < rows; row++) {
            if (Double.isNaN(numbers[row])) {
                String cell = text(name, row);
                throw fault(
                        name, row, "a number is needed, but the cell is " + (cell.isEmpty() ? "empty" : quoted(cell)));
            }
        }
        return numbers;
    }

    /** A fault in one cell. */
    public InputException fault(String name, int row, String problem) {
        return new InputException(
                held(name).column.key(), file() + ", line " + line(row) + ", column '" + name + "': " + problem);
    }

    Path file() {
        return layout.file().path();
    }

    int line(int row) {
        return lines[row];
    }

    /** A cell as a message shows it: short, and with nothing that a terminal would obey. */
    static String quoted(String cell) {
        String shown = cell.length() > LONGEST_QUOTE ? cell.substring(0, LONGEST_QUOTE) + "..." : cell;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }

    /** The first few of a list. */
    static String quoted(Stream<String> cells) {
        List<String> first = cells.limit(LONGEST_LIST + 1).map(Table::quoted).toList();
        return first.size() > LONGEST_LIST
                ? String.join(", ", first.subList(0, LONGEST_LIST)) + " and more"
                : String.join(", ", first);
    }

    private LoadedColumn held(String name) {
        return Objects.requireNonNull(columns.get(name), name);
    }

    private boolean isRemark(CellRow row) {
        String first = row.cell(0);
        boolean comment = first.startsWith("# ") || first.startsWith("//");
        boolean lone = layout.width() > 1 && row.cells().size() == 1;
        boolean prose = layout.separator() == Separator.SPACES && row.width() != layout.width();
        return comment || ((lone || prose) && !CellRow.isValue(first) && !Numerals.startsAsNumber(first));
    }

    private void add(CellRow read) {
        CellRow row = aligned(read);
        requireWithinLimits(file(), "", rows + 1, columns.size());
        if (rows == lines.length) {
            lines = Arrays.copyOf(lines, 2 * rows);
        }
        lines[rows++] = row.line();
        lastFirstCell = row.cell(0);
        for (LoadedColumn held : columns.values()) {
            String cell = row.cell(held.place);
            held.cells.add(cell);
            if (!cell.isEmpty()
                    && Character.isLetter(cell.charAt(0))
                    && !cell.equals(held.column.name())
                    && columns.containsKey(cell)
                    && row.values() == 0) {
                throw fault(
                        held.column.name(),
                        rows - 1,
                        "a second header has the columns in another order; put each table in a file of its own");
            }
        }
    }

    static void requireWithinLimits(Object what, String key, long rows, int columns) {
        if (rows > MAX_ROWS || rows * columns > MAX_CELLS) {
            throw new InputException(
                    key,
                    what + " is past the limit of " + MAX_ROWS + " rows or " + MAX_CELLS
                            + " cells in use; keep the stretches in which the plant moves");
        }
    }

    /** The row with one cell to a column; one that does not fit would be read into the wrong columns. */
    private CellRow aligned(CellRow row) {
        boolean spaced = layout.separator() == Separator.SPACES;
        if (spaced ? row.width() == layout.width() : row.width() <= layout.width()) {
            return row;
        }
        for (int place = 0; spaced && row.width() == layout.width() + 1 && place < layout.width(); place++) {
            String stamp = row.cell(place) + " " + row.cell(place + 1);
            if (Timestamp.parse(stamp).isPresent()) {
                List<String> cells = new ArrayList<>(row.cells());
                cells.remove(place);
                cells.set(place, stamp);
                return new CellRow(row.line(), cells);
            }
        }
        throw new InputException(file() + ", line " + row.line() + ": " + row.width() + " cells, but the table has "
                + layout.width() + " columns; "
                + (spaced
                        ? "between spaces every cell must be filled (with NaN if need be), and a heading be one word"
                        : "look for a stray separator, or a decimal comma that is not quoted"));
    }

    private static String withoutUnit(String cell, String unit) {
        return cell.endsWith(unit) ? cell.substring(0, cell.length() - unit.length()) : cell;
    }

    /** The mark that the column shows; or else the table; or else the one that goes with the separator. */
    private DecimalMark decimalMark(String name, IntFunction<String> cells) {
        Optional<DecimalMark> own = markShown(cells);
        if (own.isPresent()) {
            return own.get();
        }
        OptionalInt withComma = firstRowWith(',', cells);
        if (withComma.isEmpty()
                && (layout.separator() == Separator.COMMA
                        || firstRowWith('.', cells).isEmpty())) {
            return DecimalMark.POINT;
        }
        return columns.values().stream()
                .flatMap(held -> markShown(held.cells::get).stream())
                .findFirst()
                .orElseGet(() -> {
                    if (withComma.isEmpty() || !Numerals.isNumber(cells.apply(withComma.getAsInt()))) {
                        return DecimalMark.POINT;
                    }
                    if (layout.separator() == Separator.SEMICOLON && layout.width() > 1) {
                        return DecimalMark.COMMA;
                    }
                    throw fault(
                            name,
                            withComma.getAsInt(),
                            "the comma in " + quoted(cells.apply(withComma.getAsInt()))
                                    + " may mark decimals or thousands; save the numbers with points, or for a log"
                                    + " set data.decimalMark to comma or point");
                });
    }

    private Optional<DecimalMark> markShown(IntFunction<String> cells) {
        return IntStream.range(0, rows)
                .mapToObj(cells)
                .flatMap(cell -> Numerals.markShown(cell).stream())
                .findFirst();
    }

    private OptionalInt firstRowWith(char mark, IntFunction<String> cells) {
        return IntStream.range(0, rows)
                .filter(row -> cells.apply(row).indexOf(mark) >= 0)
                .findFirst();
    }
}
