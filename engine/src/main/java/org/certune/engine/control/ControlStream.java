package org.certune.engine.control;

import com.google.common.primitives.Doubles;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.Progress;
import org.certune.core.loop.Reading;
import org.certune.core.plant.Signals;
import org.certune.engine.result.Csv;
import org.jspecify.annotations.Nullable;

/** The line protocol of {@code control}: a header, then rows of readings, each answered with the inputs. */
public final class ControlStream {
    private static final String RUN = "run";

    /** A column, and the element of the reading that it fills. */
    private record Field(String name, int column, double[] values, int index) {}

    private final LiveController controller;
    private final Progress progress;
    private final Reading reading;
    private final List<String> header;
    private final List<Field> fields = new ArrayList<>();
    private final int runColumn;
    private @Nullable String run;

    /** Refuses a header that lacks a column that the controller reads. */
    public ControlStream(LiveController controller, String headerLine, Progress progress) {
        this.controller = controller;
        this.progress = progress;
        this.header = cells(headerLine.replace("\uFEFF", ""));
        Signals signals = controller.plant().signals();
        this.reading = Reading.allocate(signals, controller.preview());
        this.runColumn = signals.all().stream().anyMatch(RUN::equalsIgnoreCase) ? -1 : column(RUN);
        IntStream.range(0, signals.outputs().size())
                .forEach(i -> expect(signals.outputs().get(i), reading.outputs(), i));
        IntStream.range(0, signals.disturbances().size())
                .forEach(i -> expect(signals.disturbances().get(i), reading.disturbances(), i));
        for (int ahead = 0; ahead <= controller.preview(); ahead++) {
            Arrays.fill(reading.setpoints()[ahead], Double.NaN);
            for (int output : new TreeSet<>(controller.plant().tracked())) {
                expect(
                        signals.outputs().get(output) + ".setpoint" + (ahead == 0 ? "" : "+" + ahead),
                        reading.setpoints()[ahead],
                        output);
            }
        }
        List<String> missing = fields.stream()
                .filter(field -> field.column() < 0)
                .map(Field::name)
                .toList();
        InputException.require(
                missing.isEmpty(),
                "",
                "the header lacks " + String.join(", ", missing) + "; the controller reads these, separated by commas: "
                        + fields.stream().map(Field::name).collect(Collectors.joining(",")));
    }

    /** The answer to the header. */
    public String inputNames() {
        return Csv.table(controller.plant().signals().inputs(), Stream.empty()).stripTrailing();
    }

    /** The answer to a row. A bad row holds the last inputs, with a note that names its line. */
    public String answer(String row, long line) {
        read(cells(row))
                .or(() -> controller.step(reading))
                .ifPresent(cause -> progress.note("line " + line + ": " + cause + "; holding the last input"));
        return DoubleStream.of(controller.inputs()).mapToObj(Numbers::exact).collect(Collectors.joining(","));
    }

    private Optional<String> read(List<String> cells) {
        if (cells.size() < header.size() || !cells.stream().skip(header.size()).allMatch(String::isEmpty)) {
            return Optional.of("it has " + cells.size() + " values where the header has " + header.size());
        }
        if (runColumn >= 0
                && !cells.get(runColumn).isEmpty()
                && !cells.get(runColumn).equals(run)) {
            run = cells.get(runColumn);
            controller.reset();
        }
        for (Field field : fields) {
            Double value = Doubles.tryParse(cells.get(field.column()));
            if (value == null || !Double.isFinite(value)) {
                return Optional.of(
                        field.name() + " is '" + cells.get(field.column()) + "', which is not a finite number");
            }
            field.values()[field.index()] = value;
        }
        return Optional.empty();
    }

    private void expect(String name, double[] values, int index) {
        fields.add(new Field(name, column(name), values, index));
    }

    /** The column of exactly this name or, failing that, of this name in another letter case. */
    private int column(String name) {
        Predicate<String> matches = header.contains(name) ? name::equals : name::equalsIgnoreCase;
        int[] found = IntStream.range(0, header.size())
                .filter(i -> matches.test(header.get(i)))
                .toArray();
        InputException.require(found.length <= 1, "", "the header names '" + name + "' more than once; keep one");
        return found.length == 0 ? -1 : found[0];
    }

    private static List<String> cells(String line) {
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
