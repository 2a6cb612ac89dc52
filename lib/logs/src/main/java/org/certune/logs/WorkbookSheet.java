package org.certune.logs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.certune.core.InputException;
import org.certune.logs.Separator.CellRow;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** One sheet of an .xlsx workbook. A number has all its digits, a formula its saved value, and a date is in ISO form. */
record WorkbookSheet(Path path, String name, List<CellRow> firstRows) implements TableFile {
    static final long MAX_UNPACKED_BYTES = 500_000_000;
    /** Quoted text, escapes, colours and locales in a number format; but not [h], which is elapsed time. */
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]|general");

    static List<WorkbookSheet> open(Path file, Optional<String> wanted) {
        return reading(file, workbook -> {
            List<WorkbookSheet> sheets = workbook.getSheets()
                    .filter(sheet -> wanted.map(sheet.getName()::equalsIgnoreCase)
                            .orElse(sheet.getVisibility() == SheetVisibility.VISIBLE))
                    .map(sheet -> new WorkbookSheet(
                            file,
                            sheet.getName(),
                            rows(workbook, sheet, rows -> rows.limit(HEAD_ROWS).toList())))
                    .toList();
            InputException.require(
                    !sheets.isEmpty(),
                    wanted.isPresent() ? "sheet" : "",
                    file + " has no such sheet; its sheets are "
                            + Table.quoted(workbook.getSheets().map(Sheet::getName)));
            return sheets;
        });
    }

    @Override
    public List<CellRow> head(Separator separator) {
        return firstRows;
    }

    @Override
    public <T> T read(Separator separator, Function<Stream<CellRow>, T> reader) {
        return reading(path, workbook -> rows(workbook, workbook.findSheet(name).orElseThrow(), reader));
    }

    private static <T> T reading(Path file, Function<ReadableWorkbook, T> reader) {
        try (ZipFile parts = new ZipFile(file.toFile())) {
            InputException.require(
                    parts.stream().mapToDouble(ZipEntry::getSize).sum() <= MAX_UNPACKED_BYTES,
                    file + " unpacks to more than the limit of " + MAX_UNPACKED_BYTES
                            + " bytes; save the log's sheet as CSV");
            try (ReadableWorkbook workbook = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true))) {
                return reader.apply(workbook);
            }
        } catch (InputException fault) {
            throw fault;
        } catch (IOException | RuntimeException fault) { // the library throws several kinds for a damaged part
            throw new InputException(file + " cannot be read as a workbook (" + fault.getMessage()
                    + "); if it has a password or is in an older format, save it again as plain .xlsx or CSV");
        }
    }

    private static <T> T rows(ReadableWorkbook workbook, Sheet sheet, Function<Stream<CellRow>, T> reader) {
        try (var rows = sheet.openStream()) {
            return reader.apply(rows.map(row -> new CellRow(
                            row.getRowNum(),
                            row.stream()
                                    .map(cell -> text(cell, workbook.isDate1904()))
                                    .toList()))
                    .filter(row -> row.width() > 0));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private static String text(@Nullable Cell cell, boolean from1904) {
        if (cell == null || !(cell.getValue() instanceof BigDecimal number)) {
            return cell == null
                    ? ""
                    : cell.getText().replaceAll("[\\s\\u00A0]+", " ").strip();
        }
        String format = LITERALS.matcher(Objects.requireNonNullElse(cell.getDataFormatString(), "")
                        .toLowerCase(Locale.ROOT))
                .replaceAll("");
        int builtIn = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        boolean date =
                format.contains("d") || format.contains("y") || (builtIn >= 14 && builtIn <= 17) || builtIn == 22;
        boolean time = format.contains("h")
                || format.contains("s")
                || (builtIn >= 18 && builtIn <= 22)
                || (builtIn >= 45 && builtIn <= 47);
        if (!(date || time) || number.signum() < 0) {
            return number.toString();
        }
        long millis = Math.round(number.doubleValue() * Timestamp.DAY * 1000);
        if (number.doubleValue() < 366) { // a time of day, or elapsed time
            return String.format(
                    Locale.ROOT, "%d:%02d:%06.3f", millis / 3_600_000, millis / 60_000 % 60, millis % 60_000 / 1e3);
        }
        LocalDateTime moment = Timestamp.SERIAL_EPOCH
                .atStartOfDay()
                .plusDays(from1904 ? 1462 : 0)
                .plus(millis, ChronoUnit.MILLIS);
        return time || millis % (1000L * Timestamp.DAY) != 0
                ? moment.toString()
                : moment.toLocalDate().toString();
    }
}
