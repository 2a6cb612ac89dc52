package org.certune.logs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Shorthand;
import org.certune.core.plant.Signals;

/** A study's {@code data} section. Every key may be left out of {@code validation}, so {@link #signals} checks the rest. */
public record DataOptions(
        @Shorthand @Help("The log files, relative to the study. Each starts a new experiment.")
        List<String> files,

        @Help("What is measured: column names, or a map from a short name to a column's name or number.")
        Map<String, String> outputs,

        @Help("What a controller may move, written like the outputs.")
        Map<String, String> inputs,

        @Help("What is measured but cannot be moved, written like the outputs.")
        Map<String, String> disturbances,

        @Help("The clock's column, or a date column and a time column.")
        List<String> time,

        @Help("A column whose change starts a new experiment.")
        Optional<String> run,

        @Help("The time from row to row, for a log with no clock.")
        Optional<Double> sampleTime,

        @Help("The controller's period, where that is longer than the log's.")
        Optional<Double> period,

        @Help("How to read a date such as 01/02/2024, where the log does not show it.")
        Optional<DateOrder> dateOrder,

        @Help("How to read a number such as 1,234, where the log does not show it.")
        Optional<DecimalMark> decimalMark,

        @Help("For a log taken in closed loop: by output, the column of its set point.")
        Map<String, String> setpoints,

        @Help("For a log taken in closed loop: by input, the column of its loop's mode.")
        Map<String, Mode> modes,

        @Help("Windows [from, to] on the log's clock; rows outside all of them are left out.")
        List<TimeWindow> keep,

        @Help("Windows whose rows are left out.") List<TimeWindow> drop,

        @Help("For an export with one tag, time and value to a line; the signals' columns are then tags.")
        Optional<TagColumns> tags,

        @Help("The sheet of a workbook, where several have the columns.")
        Optional<String> sheet,

        @Help("Whether a row's inputs acted before its outputs were read. Without this key the log shows it.")
        Optional<Boolean> sameRow,

        @Help("A held-out record; what it leaves out is as above.")
        Optional<DataOptions> validation) {
    static final int MAX_SIGNALS = 32;

    /** Which of day and month a date gives first. */
    public enum DateOrder {
        DAY_FIRST,
        MONTH_FIRST
    }

    /** What stands before a number's fraction. */
    public enum DecimalMark {
        POINT,
        COMMA
    }

    /** The columns of a file with one value to a line. */
    public record TagColumns(
            @Help("The column that names the tag.") String name,
            @Help("The column that holds its value.") String value) {}

    public DataOptions {
        InputException.require(time.size() <= 2, "time", "give one column, or a date column and a time column");
        requirePositive(sampleTime, "sampleTime");
        requirePositive(period, "period");
        InputException.require(
                validation.flatMap(DataOptions::validation).isEmpty(),
                "validation.validation",
                "a held-out record has no held-out record of its own");
    }

    /** The plant's signals, by their short names. */
    public Signals signals() {
        InputException.require(!outputs.isEmpty(), "outputs", "name the measured columns, as in outputs: [level]");

        Signals signals = new Signals(
                List.copyOf(outputs.keySet()), List.copyOf(inputs.keySet()), List.copyOf(disturbances.keySet()));
        List<String> names = signals.all();
        if (names.size() > MAX_SIGNALS) {
            throw new InputException(names.size() + " signals are named, and the limit is " + MAX_SIGNALS
                    + "; keep those that bear on the loop");
        }
        for (int signal = 0; signal < names.size(); signal++) {
            InputException.require(
                    names.indexOf(names.get(signal)) == signal,
                    signalColumns().get(signal).key(),
                    "two signals are named '" + names.get(signal) + "'; give each a name of its own");
        }
        setpoints
                .keySet()
                .forEach(name -> InputException.require(
                        outputs.containsKey(name),
                        "setpoints." + name,
                        "name the output and then its set point's column, as in setpoints: {" + names.get(0)
                                + ": SP}"));
        modes.keySet().forEach(name -> signals.input(name, "modes." + name));
        InputException.require(
                tags.isEmpty() || !time.isEmpty(), "time", "an export of tags needs its clock; name that column");
        return signals;
    }

    /** The {@code validation} section, with what it leaves out filled in. */
    public Optional<DataOptions> heldOut() {
        return validation.map(own -> {
            DataOptions clock = own.time.isEmpty() && own.sampleTime.isEmpty() ? this : own;
            DataOptions windows = own.keep.isEmpty() && own.drop.isEmpty() ? this : own;
            return new DataOptions(
                    own.files.isEmpty() ? files : own.files,
                    overlay(outputs, own.outputs, "outputs"),
                    overlay(inputs, own.inputs, "inputs"),
                    overlay(disturbances, own.disturbances, "disturbances"),
                    clock.time,
                    own.run.or(() -> run),
                    clock.sampleTime,
                    own.period.or(() -> period),
                    own.dateOrder.or(() -> dateOrder),
                    own.decimalMark.or(() -> decimalMark),
                    own.setpoints.isEmpty() ? setpoints : own.setpoints,
                    own.modes.isEmpty() ? modes : own.modes,
                    windows.keep,
                    windows.drop,
                    own.tags.or(() -> tags),
                    own.sheet.or(() -> sheet),
                    own.sameRow.or(() -> sameRow),
                    Optional.empty());
        });
    }

    /** Each signal's column, in the order of the signal numbers. */
    List<ColumnName> signalColumns() {
        List<ColumnName> columns = new ArrayList<>();
        outputs.forEach((name, column) -> columns.add(new ColumnName("outputs." + name, column)));
        inputs.forEach((name, column) -> columns.add(new ColumnName("inputs." + name, column)));
        disturbances.forEach((name, column) -> columns.add(new ColumnName("disturbances." + name, column)));
        return columns;
    }

    /** The columns that a file must have. Loops may share a mode column. */
    List<ColumnName> fileColumns() {
        List<ColumnName> columns = new ArrayList<>();
        if (tags.isPresent()) {
            columns.add(new ColumnName("tags.name", tags.get().name));
            columns.add(new ColumnName("tags.value", tags.get().value));
        } else {
            columns.addAll(signalColumns());
            setpoints.forEach((name, column) -> columns.add(new ColumnName("setpoints." + name, column)));
            Map<String, ColumnName> distinct = new LinkedHashMap<>();
            modes.forEach((name, mode) ->
                    distinct.putIfAbsent(mode.column(), new ColumnName("modes." + name, mode.column())));
            columns.addAll(distinct.values());
            run.ifPresent(name -> columns.add(new ColumnName("run", name)));
        }
        time.forEach(name -> columns.add(new ColumnName("time", name)));
        return columns;
    }

    /** The first section's signals in other columns. A full list of other names stands for them in order. */
    private static Map<String, String> overlay(Map<String, String> first, Map<String, String> own, String key) {
        List<String> names = List.copyOf(first.keySet());
        boolean byPlace = own.size() == first.size()
                && own.keySet().stream().allMatch(name -> name.equals(own.get(name)) && !first.containsKey(name));
        Map<String, String> merged = new LinkedHashMap<>(first);
        int place = 0;
        for (Map.Entry<String, String> signal : own.entrySet()) {
            String name = byPlace ? names.get(place++) : signal.getKey();
            InputException.require(
                    first.containsKey(name),
                    "validation." + key + "." + name,
                    "the held-out record must have the first one's " + key + ": " + names);
            merged.put(name, signal.getValue());
        }
        return merged;
    }

    private static void requirePositive(Optional<Double> time, String key) {
        InputException.require(
                time.map(value -> value > 0 && Double.isFinite(value)).orElse(true), key, "must be a positive time");
    }
}
