package org.certune.engine.log;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.Progress;

/**
 * One file of a log, read and cleaned.
 *
 * @param rows how many rows of data the file has
 */
record LogFile(Path path, int rows, Clock clock) {
    /** Two sample times that differ by less than this share are the same. */
    static final double SAME_TIME = 0.02;

    /** What loggers write for no value, but for the sign. */
    private static final Set<Double> PLACEHOLDERS =
            Set.of(999.0, 999.25, 999.9, 9999.0, 9999.9, 99999.0, 999999.0, 32767.0, 32768.0, 65535.0);

    private static final double OVERFLOW = 1e30;
    /** A placeholder lies this many of the column's ranges beyond the rest. */
    private static final double FAR = 10;

    static LogFile read(Path path, DataOptions options, Progress progress) {
        Consumer<String> notes = note -> progress.note(path.getFileName() + ": " + note);
        Table table = table(path, options);
        double[][] values = options.signalColumns().stream()
                .map(column -> signal(table, column, notes))
                .toArray(double[][]::new);
        double sampleTime = options.sampleTime().orElse(1.0);
        double[] times = options.time().isEmpty()
                ? IntStream.range(0, table.rows())
                        .mapToDouble(row -> row * sampleTime)
                        .toArray()
                : Times.read(table, options.time(), options.dateOrder(), progress);
        int[] lines = IntStream.range(0, table.rows()).map(table::line).toArray();
        Samples all = new Samples(values, options.outputs().size(), times, lines, runStarts(table, options.run()));
        Clock clock = options.time().isEmpty() ? new Clock(all, sampleTime, true) : clock(path, all, options, notes);
        Clock readings = Holds.collapsed(clock, notes);
        Samples live = Freezes.removed(readings.samples(), options.signals().all(), notes);
        return new LogFile(path, table.rows(), new Clock(live, readings.sampleTime(), readings.even()));
    }

    /** The shortest period of which this file can tell. */
    double shortestPeriod() {
        return clock.sampleTime();
    }

    List<double[][]> runs(double period) {
        if (period < (1 - SAME_TIME) * shortestPeriod()) {
            throw new InputException(
                    "period",
                    path + " is sampled every " + Numbers.brief(shortestPeriod())
                            + ", so it cannot show the plant at a period of " + Numbers.brief(period)
                            + "; lengthen data.period, or log faster");
        }
        if (!clock.even()) {
            return Resampling.of(clock.samples(), period, Double.POSITIVE_INFINITY)
                    .runs();
        }
        double rows = period / clock.sampleTime();
        double step = Math.abs(Math.rint(rows) / rows - 1) <= SAME_TIME ? Math.rint(rows) * clock.sampleTime() : period;
        return Resampling.of(clock.samples(), step, clock.sampleTime()).runs();
    }

    private static Table table(Path path, DataOptions options) {
        List<Column> columns = new ArrayList<>(options.signalColumns());
        options.time().forEach(name -> columns.add(new Column("time", name)));
        options.run().ifPresent(name -> columns.add(new Column("run", name)));
        try {
            Table table = Table.read(Layout.of(path, columns), columns, options.decimalMark(), Long.MAX_VALUE);
            if (table.rows() < 2) {
                throw new InputException(
                        path + " has " + (table.rows() == 0 ? "no rows" : "only one row") + " of data");
            }
            return table;
        } catch (InputException fault) {
            throw fault.key().isEmpty() ? new InputException("files", String.valueOf(fault.getMessage())) : fault;
        }
    }

    private static double[] signal(Table table, Column column, Consumer<String> notes) {
        double[] values = table.numbers(column.name());
        blankPlaceholders(values);
        Tally missing = new Tally();
        int count = 0;
        for (int from = 0, to = 1; from < values.length; from = to++) {
            if (Double.isNaN(values[from])) {
                while (to < values.length && Double.isNaN(values[to])) {
                    to++;
                }
                missing.add(table.line(from), table.line(to - 1));
                count += to - from;
            }
        }
        if (count == values.length) {
            throw new InputException(
                    column.key(),
                    table.file() + ", column '" + column.name() + "': there is no number in it (line " + table.line(0)
                            + " has " + Table.quoted(table.text(column.name(), 0)) + "); choose another column");
        }
        missing.report(
                notes, "'" + column.name() + "' has " + count + " missing value" + (count == 1 ? "" : "s") + ", on %s");
        return values;
    }

    private static void blankPlaceholders(double[] values) {
        var rest = Arrays.stream(values)
                .filter(value -> !Double.isNaN(value) && !isPlaceholder(value))
                .summaryStatistics();
        double margin = FAR * (rest.getMax() - rest.getMin());
        for (int row = 0; margin > 0 && row < values.length; row++) {
            if (values[row] < rest.getMin() - margin || values[row] > rest.getMax() + margin) {
                values[row] = Double.NaN;
            }
        }
    }

    private static boolean isPlaceholder(double value) {
        double size = Math.abs(value);
        return size >= OVERFLOW || (size >= 999 && PLACEHOLDERS.contains(size));
    }

    /** An empty cell goes on with the run above it. */
    private static BitSet runStarts(Table table, Optional<String> column) {
        BitSet starts = new BitSet();
        starts.set(0);
        String run = "";
        for (int row = 0; column.isPresent() && row < table.rows(); row++) {
            String cell = table.text(column.get(), row);
            if (!cell.isEmpty() && !cell.equals(run)) {
                starts.set(row);
                run = cell;
            }
        }
        return starts;
    }

    private static Clock clock(Path path, Samples all, DataOptions options, Consumer<String> notes) {
        try {
            Clock clock = Clock.of(all, options.period().or(options::sampleTime), notes);
            double stated = options.sampleTime().orElse(clock.sampleTime());
            InputException.require(
                    !clock.even() || Math.abs(stated / clock.sampleTime() - 1) <= SAME_TIME,
                    "sampleTime",
                    "the rows are " + Numbers.brief(clock.sampleTime()) + " apart, not " + Numbers.brief(stated)
                            + "; leave out data.sampleTime or data.time, and give a longer period as data.period");
            return clock.even() ? clock : new Clock(clock.samples(), Math.max(stated, clock.sampleTime()), false);
        } catch (InputException fault) {
            throw new InputException(
                    fault.key(), path + ", column '" + options.time().get(0) + "': " + fault.getMessage());
        }
    }
}
