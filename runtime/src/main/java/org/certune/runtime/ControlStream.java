package org.certune.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.Progress;
import org.certune.core.Words;
import org.certune.core.loop.ControlStatus;
import org.certune.core.loop.Reading;
import org.certune.core.plant.Signals;
import org.certune.logs.CsvText;
import org.jspecify.annotations.Nullable;

/** The line protocol of {@code control}: a header, then rows of readings, each answered with the inputs. */
public final class ControlStream {
    private static final Map<String, Boolean> MODES =
            Map.of("1", true, "true", true, "manual", true, "0", false, "false", false, "auto", false);

    private static final String TOO_LONG = "is past the limit of " + LineReader.LONGEST + " characters to a line";

    /** A column, and the element that it fills. */
    private record Field(String name, int column, double[] values, int index) {}

    private final LiveController controller;
    private final Progress progress;
    private final boolean withStatus;
    private final Header header;
    private final Reading reading;
    private final double[] actual;
    private final List<Field> fields = new ArrayList<>();
    private final boolean readsActual;
    private final int runColumn;
    private final int manualColumn;
    private @Nullable String run;

    /** Refuses a header that lacks a column that the controller reads. */
    public ControlStream(LiveController controller, String headerLine, boolean withStatus, Progress progress) {
        this.controller = controller;
        this.progress = progress;
        this.withStatus = withStatus;
        InputException.require(headerLine.length() <= LineReader.LONGEST, "the header " + TOO_LONG);
        header = Header.of(headerLine);
        Signals signals = controller.plant().signals();
        reading = Reading.allocate(signals, controller.preview());
        actual = controller.inputs();
        runColumn = ownColumn("run", signals);
        manualColumn = ownColumn("manual", signals);
        fields.addAll(fields(signals.outputs(), "", reading.outputs()));
        fields.addAll(fields(signals.disturbances(), "", reading.disturbances()));
        for (int ahead = 0; ahead <= controller.preview(); ahead++) {
            Arrays.fill(reading.setpoints()[ahead], Double.NaN);
            fields(signals.outputs(), ahead == 0 ? ".setpoint" : ".setpoint+" + ahead, reading.setpoints()[ahead])
                    .stream()
                    .filter(field -> controller.plant().tracked().contains(field.index()))
                    .forEach(fields::add);
        }
        List<Field> actuals = fields(signals.inputs(), ".actual", actual);
        readsActual =
                manualColumn != Header.ABSENT || actuals.stream().anyMatch(field -> field.column() != Header.ABSENT);
        fields.addAll(readsActual ? actuals : List.of());
        requireColumns();
    }

    /** The answer to the header. */
    public String inputNames() {
        return CsvText.line(controller.plant().signals().inputs()) + (withStatus ? ",status" : "");
    }

    /** The answer to a row. Whatever was wrong with it is noted under its line number. */
    public String answer(String row, long line) {
        List<String> notes = new ArrayList<>();
        LiveController.Answer answer = take(row, notes);
        notes.addAll(answer.notes());
        boolean held = answer.status() == ControlStatus.HELD || answer.status() == ControlStatus.FAILED;
        if (!notes.isEmpty()) {
            progress.note("line " + line + ": " + String.join("; ", notes) + (held ? "; holding the last input" : ""));
        }
        return DoubleStream.of(answer.inputs()).mapToObj(Numbers::exact).collect(Collectors.joining(","))
                + (withStatus ? "," + Words.of(answer.status()) : "");
    }

    private LiveController.Answer take(String row, List<String> notes) {
        if (row.length() > LineReader.LONGEST) {
            notes.add("it " + TOO_LONG);
            return controller.hold();
        }
        List<String> cells = Header.cells(row);
        if (!header.fits(cells)) {
            notes.add("it has " + cells.size() + " values where the header has "
                    + header.names().size());
            return controller.hold();
        }
        if (runColumn != Header.ABSENT
                && !cells.get(runColumn).isEmpty()
                && !cells.get(runColumn).equals(run)) {
            run = cells.get(runColumn);
            controller.reset();
        }
        Boolean manual = manualColumn == Header.ABSENT
                ? Boolean.FALSE
                : MODES.get(cells.get(manualColumn).toLowerCase(Locale.ROOT));
        if (manual == null) {
            notes.add("manual is '" + cells.get(manualColumn) + "', which is neither 0 nor 1");
            return controller.hold();
        }
        for (Field field : fields) {
            field.values()[field.index()] = Header.number(cells.get(field.column()));
            if (Double.isNaN(field.values()[field.index()])) {
                notes.add(field.name() + " is '" + cells.get(field.column()) + "', which is not a finite number");
            }
        }
        return readsActual ? controller.step(reading, actual, manual) : controller.step(reading);
    }

    private List<Field> fields(List<String> names, String suffix, double[] values) {
        return IntStream.range(0, names.size())
                .mapToObj(i -> new Field(names.get(i) + suffix, header.column(names.get(i) + suffix), values, i))
                .toList();
    }

    /** A signal of the same name takes the column. */
    private int ownColumn(String name, Signals signals) {
        return signals.all().stream().anyMatch(name::equalsIgnoreCase) ? Header.ABSENT : header.column(name);
    }

    private void requireColumns() {
        List<String> missing = fields.stream()
                .filter(field -> field.column() == Header.ABSENT)
                .map(Field::name)
                .toList();
        String preview = missing.stream().anyMatch(name -> name.contains(".setpoint+"))
                ? "; the certificate assumed a preview of the set points, so give it or certify a controller with none"
                : "";
        InputException.require(
                missing.isEmpty(),
                "the header lacks " + String.join(", ", missing) + preview
                        + "; the controller reads these, separated by commas: "
                        + fields.stream().map(Field::name).collect(Collectors.joining(",")));
    }
}
