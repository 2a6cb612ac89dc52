package org.certune.engine.result;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.List;

/** A table that {@link Csv} wrote, read back. Columns go by place, since users' names may clash with ours. */
public record Sheet(List<String> header, List<List<String>> rows) {
    public static Sheet parse(String text) {
        List<List<String>> lines = CsvReader.builder().skipEmptyLines(false).ofCsvRecord(text).stream()
                .map(CsvRecord::getFields)
                .toList();
        return new Sheet(lines.get(0), lines.subList(1, lines.size()));
    }

    /** The rows that have this value in a column. */
    public Sheet where(int column, Object value) {
        String cell = Csv.cell(value);
        return new Sheet(
                header,
                rows.stream().filter(row -> row.get(column).equals(cell)).toList());
    }

    /** NaN for an empty cell. */
    public double[] numbers(int column) {
        return rows.stream()
                .map(row -> row.get(column))
                .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                .toArray();
    }
}
