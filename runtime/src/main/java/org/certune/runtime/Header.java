package org.certune.runtime;

import com.google.common.primitives.Doubles;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.certune.core.InputException;
import org.certune.numerics.Tabulate;

/** The names on the first line of a stream. */
record Header(List<String> names) {
    static final int ABSENT = -1;

    static Header of(String line) {
        return new Header(cells(line.replace("\uFEFF", "")));
    }

    /** The column of exactly this name or, failing that, of this name in another letter case. */
    int column(String name) {
        Predicate<String> matches = names.contains(name) ? name::equals : name::equalsIgnoreCase;
        int[] found = Tabulate.indices(names.size(), i -> matches.test(names.get(i)));
        InputException.require(found.length <= 1, "the header names '" + name + "' more than once; keep one");
        return found.length == 0 ? ABSENT : found[0];
    }

    /** Whether a row has a cell under each name, and nothing beyond. */
    boolean fits(List<String> cells) {
        return cells.size() >= names.size() && cells.stream().skip(names.size()).allMatch(String::isEmpty);
    }

    /** A cell's value; NaN where it holds no finite number. */
    static double number(String cell) {
        Double value = Doubles.tryParse(cell);
        return value != null && Double.isFinite(value) ? value : Double.NaN;
    }

    /** A line that is not CSV has none. */
    static List<String> cells(String line) {
        try (var reader = CsvReader.builder().ofCsvRecord(line)) {
            return reader.stream()
                    .flatMap(record -> record.getFields().stream())
                    .map(String::strip)
                    .toList();
        } catch (IOException | CsvParseException e) {
            return List.of();
        }
    }
}
