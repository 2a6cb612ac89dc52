package org.certune.runtime;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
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

    private final LiveController controller;
    private final Progress progress;
    private final boolean withStatus;
    private final Header header;

    /** The place in a row of each column that is read. */
    private final Map<String, Integer> places = new LinkedHashMap<>();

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

        runColumn = ownColumn("run", signals);
        manualColumn = ownColumn("manual", signals);
        List<String> actuals = controller.actualColumns();
        readsActual = manualColumn != Header.ABSENT
                || actuals.stream().anyMatch(name -> header.column(name) != Header.ABSENT);
        LiveController.columns(controller.plant(), controller.preview())
                .forEach(name -> places.put(name, header.column(name)));
        (readsActual ? actuals : List.<String>of()).forEach(name -> places.put(name, header.column(name)));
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
        Map<String, Double> values = new HashMap<>();
        places.forEach((name, place) -> {
            double value = Header.number(cells.get(place));
            values.put(name, value);
            if (Double.isNaN(value)) {
                notes.add(name + " is '" + cells.get(place) + "', which is not a finite number");
            }
        });
        Reading reading = controller.reading(values);
        return readsActual
                ? controller.step(reading, LiveController.numbers(values, controller.actualColumns()), manual)
                : controller.step(reading);
    }

    /** A signal of the same name takes the column. */
    private int ownColumn(String name, Signals signals) {
        return signals.all().stream().anyMatch(name::equalsIgnoreCase) ? Header.ABSENT : header.column(name);
    }

    private void requireColumns() {
        Set<String> missing =
                Maps.filterValues(places, place -> place == Header.ABSENT).keySet();
        String preview = missing.stream().anyMatch(name -> name.contains(".setpoint+"))
                ? "; the certificate assumed a preview of the set points, so give it or certify a controller with none"
                : "";
        InputException.require(
                missing.isEmpty(),
                "the header lacks " + String.join(", ", missing) + preview
                        + "; the controller reads these, separated by commas: "
                        + String.join(",", places.keySet()));
    }
}
