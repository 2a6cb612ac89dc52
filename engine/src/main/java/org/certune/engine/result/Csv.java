package org.certune.engine.result;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.certune.core.Numbers;

/** Tables for spreadsheets. */
public final class Csv {
    private Csv() {}

    /** A number that is not finite is an empty cell, and text that a spreadsheet would run gets an apostrophe first. */
    public static String table(List<String> header, Stream<? extends List<?>> rows) {
        StringWriter text = new StringWriter();
        try (CsvWriter writer =
                CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            Stream.concat(Stream.of(header), rows)
                    .forEach(row ->
                            writer.writeRecord(row.stream().map(Csv::cell).toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** One value as a table shows it. */
    public static String cell(Object value) {
        if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue()) ? Numbers.exact(number.doubleValue()) : "";
        }
        String text = value instanceof String string ? string : Json.compact(value);
        return !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }
}
