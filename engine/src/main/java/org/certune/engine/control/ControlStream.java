package org.certune.engine.control;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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
    private static final Map<String, Boolean> MODES =
            Map.of("1", true, "true", true, "manual", true, "0", false, "false", false, "auto", false);

    /** A column, and the element that it fills. */
    private record Field(String name, int column, double[] values, int index) {}

    private final LiveController controller;
    private final Progress progress;
    private final Header header;
    private final Reading reading;
    private final double[] actual;
    private final List<Field> readingFields;
    private final List<Field> actualFields;
    private final int runColumn;
    private final int manualColumn;
    private @Nullable String run;

    /** Whether the inputs on the plant are this controller's own. */
    private boolean inCharge;

    /** Refuses a header that lacks a column that the controller reads. */
    public ControlStream(LiveController controller, String headerLine, Progress progress) {
        this.controller = controller;
        this.progress = progress;
        header = Header.of(headerLine);
        Signals signals = controller.plant().signals();
        reading = Reading.allocate(signals, controller.preview());
        actual = controller.inputs();
        runColumn = ownColumn("run", signals);
        manualColumn = ownColumn("manual", signals);
        readingFields = new ArrayList<>(fields(signals.outputs(), "", reading.outputs()));
        readingFields.addAll(fields(signals.disturbances(), "", reading.disturbances()));
        for (int ahead = 0; ahead <= controller.preview(); ahead++) {
            Arrays.fill(reading.setpoints()[ahead], Double.NaN);
            fields(signals.outputs(), ahead == 0 ? ".setpoint" : ".setpoint+" + ahead, reading.setpoints()[ahead])
                    .stream()
                    .filter(field -> controller.plant().tracked().contains(field.index()))
                    .map(this::orPresentSetpoint)
                    .forEach(readingFields::add);
        }
        List<Field> actuals = fields(signals.inputs(), ".actual", actual);
        boolean wanted =
                manualColumn != Header.ABSENT || actuals.stream().anyMatch(field -> field.column() != Header.ABSENT);
        actualFields = wanted ? actuals : List.of();
        requireColumns(
                Stream.concat(readingFields.stream(), actualFields.stream()).toList());
    }

    /** The answer to the header. */
    public String inputNames() {
        return Csv.table(controller.plant().signals().inputs(), Stream.empty()).stripTrailing();
    }

    /** The answer to a row. A bad row holds the last inputs, with a note that names its line. */
    public String answer(String row, long line) {
        take(Header.cells(row))
                .ifPresent(cause -> progress.note("line " + line + ": " + cause + "; holding the last input"));
        return DoubleStream.of(controller.inputs()).mapToObj(Numbers::exact).collect(Collectors.joining(","));
    }

    /** In manual the controller still steps, so that it is up to date when it takes over, but its answer is dropped. */
    private Optional<String> take(List<String> cells) {
        if (!header.fits(cells)) {
            return Optional.of("it has " + cells.size() + " values where the header has "
                    + header.names().size());
        }
        if (runColumn != Header.ABSENT
                && !cells.get(runColumn).isEmpty()
                && !cells.get(runColumn).equals(run)) {
            run = cells.get(runColumn);
            controller.reset();
            inCharge = false;
        }
        Boolean manual = manualColumn == Header.ABSENT
                ? Boolean.FALSE
                : MODES.get(cells.get(manualColumn).toLowerCase(Locale.ROOT));
        if (manual == null) {
            return Optional.of("manual is '" + cells.get(manualColumn) + "', which is neither 0 nor 1");
        }
        inCharge &= !manual;
        Optional<String> fault = takeOver(cells).or(() -> read(readingFields, cells));
        if (fault.isPresent()) {
            return fault;
        }
        fault = controller.step(reading);
        if (manual) {
            controller.follow(actual);
        }
        inCharge = !manual;
        return fault;
    }

    /** Once in charge it ignores the actual inputs, as the certified controller did. */
    private Optional<String> takeOver(List<String> cells) {
        if (inCharge || actualFields.isEmpty()) {
            return Optional.empty();
        }
        Optional<String> fault = read(actualFields, cells);
        if (fault.isEmpty()) {
            controller.follow(actual);
        }
        return fault;
    }

    private static Optional<String> read(List<Field> fields, List<String> cells) {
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

    private List<Field> fields(List<String> names, String suffix, double[] values) {
        return IntStream.range(0, names.size())
                .mapToObj(i -> new Field(names.get(i) + suffix, header.column(names.get(i) + suffix), values, i))
                .toList();
    }

    /** A future set point that the stream does not give is taken to stay as it is now. */
    private Field orPresentSetpoint(Field field) {
        String present = field.name().replaceFirst("\\+\\d+$", "");
        if (field.column() != Header.ABSENT || present.equals(field.name())) {
            return field;
        }
        if (field.name().endsWith("+1")) {
            progress.note("the header has no " + field.name()
                    + ", so changes of set point come unannounced; the certificate assumed that the controller sees them "
                    + controller.preview() + " steps ahead");
        }
        return new Field(present, header.column(present), field.values(), field.index());
    }

    /** A signal of the same name takes the column. */
    private int ownColumn(String name, Signals signals) {
        return signals.all().stream().anyMatch(name::equalsIgnoreCase) ? Header.ABSENT : header.column(name);
    }

    private static void requireColumns(List<Field> fields) {
        List<String> missing = fields.stream()
                .filter(field -> field.column() == Header.ABSENT)
                .map(Field::name)
                .toList();
        InputException.require(
                missing.isEmpty(),
                "",
                "the header lacks " + String.join(", ", missing) + "; the controller reads these, separated by commas: "
                        + fields.stream().map(Field::name).collect(Collectors.joining(",")));
    }
}
