package org.certune.logs;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.Progress;
import org.certune.core.plant.LoopStretch;

/**
 * One file of a log, read and cleaned.
 *
 * @param rows how many rows of data the file has
 * @param readingAge that of a held reading in its last row
 */
record LogFile(
        Path path,
        int rows,
        SampleGrid clock,
        List<LoopStretch> operation,
        Map<Integer, Double> wraps,
        double readingAge) {
    /** Two sample times that differ by less than this share are the same. */
    static final double SAME_TIME = 0.02;

    /** Empty where the windows and modes leave too little of it. */
    static Optional<LogFile> read(Path path, DataOptions options, Optional<WrittenModel> model, Progress progress) {
        Consumer<String> notes = note -> progress.note(path.getFileName() + ": " + note);
        LogFormat format = LogFormat.read(path, options, progress);
        LogRows written = samples(format, options, model.isPresent(), notes);
        RowSelection selection = new RowSelection(format, written, options, notes);
        LogRows all = selection.kept();
        if (all.rows() < 2) {
            return Optional.empty();
        }
        double sampleTime = options.sampleTime().orElse(1.0);
        SampleGrid clock = options.time().isEmpty()
                ? new SampleGrid(all, sampleTime, true)
                : clock(path, all, options, model.flatMap(WrittenModel::sampleTime), notes);
        SampleGrid readings = HeldReadings.collapsed(clock, notes);
        Map<Integer, Double> wraps = new HashMap<>();
        for (int output = 0; output < all.outputs(); output++) {
            String name = options.signals().outputs().get(output);
            int place = output;
            WrapAround.unwrap(readings.samples(), output, name, notes).ifPresent(modulus -> wraps.put(place, modulus));
            if (readings.even()) {
                Interpolation.blank(readings.samples(), output, name, notes);
            }
            FrozenReadings.blank(readings.samples(), output, name, notes);
        }
        return Optional.of(new LogFile(
                path,
                written.rows(),
                readings,
                selection.operation(),
                wraps,
                readings.sampleTime() - clock.sampleTime()));
    }

    /** Gives each row the inputs of the next, which are those that acted from its time on. */
    void advanceInputs(int inputs) {
        LogRows samples = clock.samples();
        for (double[] input : Arrays.copyOfRange(samples.values(), samples.outputs(), samples.outputs() + inputs)) {
            for (int row = 1; row < input.length; row++) {
                if (!samples.starts().get(row)) {
                    boolean gap = clock.even() && samples.step(row) > 1.5 * clock.sampleTime();
                    input[row - 1] = gap ? Double.NaN : input[row];
                }
            }
        }
    }

    /** Whether any line of this file is used by both. */
    boolean overlaps(LogFile other) {
        BitSet lines = new BitSet();
        Arrays.stream(clock.samples().lines()).forEach(lines::set);
        return path.normalize().equals(other.path.normalize())
                && Arrays.stream(other.clock.samples().lines()).anyMatch(lines::get);
    }

    List<double[][]> runs(double period) {
        if (period < (1 - SAME_TIME) * clock.sampleTime()) {
            throw new InputException(
                    "period",
                    path + " is sampled every " + Numbers.brief(clock.sampleTime())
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

    private static LogRows samples(
            LogFormat format, DataOptions options, boolean mayLackOutputs, Consumer<String> notes) {
        List<ColumnName> columns = options.signalColumns();
        int outputs = options.outputs().size();
        double[][] values = new double[columns.size()][];
        for (int signal = 0; signal < values.length; signal++) {
            ColumnName column = columns.get(signal);
            boolean mayBeEmpty = mayLackOutputs && signal < outputs;
            Function<Table, double[]> numbers = table -> signal(table, column, mayBeEmpty, notes);
            values[signal] = signal < outputs ? format.readings(column, numbers) : format.applied(column, numbers);
        }
        int[] lines = format.lines();
        IntFunction<String> runs = options.run()
                .map(name -> format.words(new ColumnName("run", name)))
                .orElse(row -> "");
        return new LogRows(values, outputs, format.timeAxis().times(), lines, runStarts(runs, lines.length));
    }

    private static double[] signal(Table table, ColumnName column, boolean mayBeEmpty, Consumer<String> notes) {
        double[] values = table.numbers(column.name());
        Placeholders.blank(values);
        long count = Arrays.stream(values).filter(Double::isNaN).count();
        if (count == values.length
                && !(mayBeEmpty && table.text(column.name(), 0).isEmpty())) {
            throw new InputException(
                    column.key(),
                    table.file() + ", column '" + column.name() + "': there is no number in it (line " + table.line(0)
                            + " has " + Table.quoted(table.text(column.name(), 0)) + "); choose another column");
        }
        LineRanges.of(values, table::line)
                .report(
                        notes,
                        "'" + column.name() + "' has " + count + " missing value" + (count == 1 ? "" : "s")
                                + ", on %s");
        return values;
    }

    /** An empty cell goes on with the run above it. */
    private static BitSet runStarts(IntFunction<String> cells, int rows) {
        BitSet starts = new BitSet();
        starts.set(0);
        String run = "";
        for (int row = 0; row < rows; row++) {
            String cell = cells.apply(row);
            if (!cell.isEmpty() && !cell.equals(run)) {
                starts.set(row);
                run = cell;
            }
        }
        return starts;
    }

    private static SampleGrid clock(
            Path path, LogRows all, DataOptions options, Optional<Double> modelSample, Consumer<String> notes) {
        try {
            Optional<Double> period = options.period().or(options::sampleTime);
            SampleGrid clock = modelSample
                    .filter(time -> period.isEmpty())
                    .flatMap(time -> SampleGrid.sparse(all, time, notes))
                    .orElseGet(() -> SampleGrid.of(all, period, notes));
            double stated = options.sampleTime().orElse(clock.sampleTime());
            InputException.require(
                    !clock.even() || Math.abs(stated / clock.sampleTime() - 1) <= SAME_TIME,
                    "sampleTime",
                    "the rows are " + Numbers.brief(clock.sampleTime()) + " apart, not " + Numbers.brief(stated)
                            + "; leave out data.sampleTime or data.time, and give a longer period as data.period");
            return clock.even() ? clock : new SampleGrid(clock.samples(), Math.max(stated, clock.sampleTime()), false);
        } catch (InputException fault) {
            throw new InputException(
                    fault.key(),
                    path + ", column '" + options.time().get(0) + "': " + fault.getMessage()
                            + (modelSample.isPresent()
                                            && String.valueOf(fault.getMessage())
                                                    .contains("unevenly")
                                    ? "; a model.sampleTime that divides every time keeps each reading where it is"
                                    : ""));
        }
    }
}
