package org.certune.logs;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.plant.LoopStretch;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;

/** Finds the rows of a file that the study's windows and modes leave out. */
final class RowSelection {
    private final LogFormat format;
    private final LogRows all;
    private final Consumer<String> notes;
    private final BitSet dropped = new BitSet();
    private final Map<Integer, Mode.ControlMode[]> modes = new TreeMap<>();
    private final Map<Integer, double[]> setpoints = new TreeMap<>();

    RowSelection(LogFormat format, LogRows all, DataOptions options, Consumer<String> notes) {
        this.format = format;
        this.all = all;
        this.notes = notes;
        applyWindows(options);
        Signals signals = options.signals();
        options.modes().forEach((input, mode) -> {
            ColumnName column = new ColumnName("modes." + input, mode.column());
            modes.put(signals.input(input, column.key()), applyMode(mode, column));
        });
        options.setpoints().forEach((output, name) -> {
            ColumnName column = new ColumnName("setpoints." + output, name);
            setpoints.put(
                    signals.output(output, column.key()), held(format.applied(column, table -> table.numbers(name))));
        });
    }

    LogRows kept() {
        return all.without(dropped);
    }

    /** The rows that are kept, split wherever a mode changes; none where no set point or mode is named. */
    List<LoopStretch> operation() {
        int[] edges = Tabulate.indices(all.rows() + 1, row -> row == all.rows() || startsStretch(row));
        return IntStream.range(1, modes.isEmpty() && setpoints.isEmpty() ? 0 : edges.length)
                .filter(edge -> !dropped.get(edges[edge - 1]))
                .mapToObj(edge -> stretch(edges[edge - 1], edges[edge]))
                .toList();
    }

    private boolean startsStretch(int row) {
        return all.starts().get(row)
                || dropped.get(row) != dropped.get(row - 1)
                || modes.values().stream().anyMatch(mode -> mode[row] != mode[row - 1]);
    }

    private LoopStretch stretch(int from, int to) {
        var stretch = new LoopStretch(Columns.slice(all.values(), from, to), new TreeMap<>(), new TreeMap<>());
        setpoints.forEach((output, values) -> stretch.setpoints().put(output, Arrays.copyOfRange(values, from, to)));
        modes.forEach((input, mode) -> stretch.automatic().put(input, mode[from] == Mode.ControlMode.AUTOMATIC));
        return stretch;
    }

    private void applyWindows(DataOptions options) {
        TimeAxis timeAxis = format.timeAxis();
        if (!options.keep().isEmpty()) {
            dropped.set(0, all.rows());
            dropped.andNot(TimeWindow.rows(options.keep(), "keep", timeAxis));
        }
        dropped.or(TimeWindow.rows(options.drop(), "drop", timeAxis));
        if (!options.keep().isEmpty() || !options.drop().isEmpty()) {
            notes.accept("the time windows leave out " + dropped.cardinality() + " of " + all.rows() + " rows");
        }
    }

    /** An empty cell goes on with the mode above it. */
    private Mode.ControlMode[] applyMode(Mode mode, ColumnName column) {
        IntFunction<String> words = format.words(column);
        Mode.ControlMode[] states = new Mode.ControlMode[all.rows()];
        Set<String> strange = new TreeSet<>();
        LineRanges leftOut = new LineRanges();
        String word = "";
        for (int row = 0; row < states.length; row++) {
            String cell = words.apply(row);
            boolean same = cell.isEmpty() || cell.equals(word);
            word = same ? word : cell;
            states[row] = same && row > 0 ? states[row - 1] : mode.state(word);
            if (states[row] == Mode.ControlMode.OTHER && !dropped.get(row)) {
                strange.add(word);
                dropped.set(row);
                leftOut.add(all.lines()[row]);
            }
        }
        String seen = Table.quoted(strange.stream());
        InputException.require(
                strange.isEmpty() || Stream.of(states).anyMatch(state -> state != Mode.ControlMode.OTHER),
                column.key(),
                "'" + column.name() + "' holds " + seen + "; say which is which, as in {column: " + column.name()
                        + ", automatic: [1], manual: [0]}");
        leftOut.report(
                note -> notes.accept(note + seen), "left out %s, where the mode is neither automatic nor manual but ");
        return states;
    }

    /** A set point that is written only when it changes. */
    private static double[] held(double[] values) {
        for (int row = 1; row < values.length; row++) {
            values[row] = Double.isNaN(values[row]) ? values[row - 1] : values[row];
        }
        return values;
    }
}
