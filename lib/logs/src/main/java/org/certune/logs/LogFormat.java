package org.certune.logs;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.numerics.Tabulate;

/** A file's contents with one row for each sample, whether it has a column for each signal or a line for each value. */
interface LogFormat {
    TimeAxis timeAxis();

    /** Each row's line in the file. */
    int[] lines();

    /** What was read at each row's time. */
    double[] readings(ColumnName column, Function<Table, double[]> numbers);

    /** What acted from each row to the next. */
    double[] applied(ColumnName column, Function<Table, double[]> numbers);

    /** A column's text by row; empty where nothing is written. */
    IntFunction<String> words(ColumnName column);

    static LogFormat read(Path path, DataOptions options, Progress progress) {
        Table table = table(path, options);
        double sampleTime = options.sampleTime().orElse(1.0);
        TimeAxis timeAxis = options.time().isEmpty()
                ? TimeAxis.ofNumbers(Tabulate.values(table.rows(), row -> row * sampleTime))
                : TimeColumn.read(table, options.time(), options.dateOrder(), progress);
        return options.tags()
                .<LogFormat>map(tags -> new LongFormat(
                        table, tags, timeAxis, options.signalColumns().get(0)))
                .orElseGet(() -> new WideFormat(table, timeAxis));
    }

    private static Table table(Path path, DataOptions options) {
        List<ColumnName> columns = options.fileColumns();
        try {
            Table table = Table.read(
                    TableLayout.of(path, options.sheet(), columns), columns, options.decimalMark(), Long.MAX_VALUE);
            if (table.rows() < 2) {
                throw new InputException(
                        path + " has " + (table.rows() == 0 ? "no rows" : "only one row") + " of data");
            }
            return table;
        } catch (InputException fault) {
            throw fault.key().isEmpty() ? new InputException("files", String.valueOf(fault.getMessage())) : fault;
        }
    }

    /** A column for each signal. */
    record WideFormat(Table table, TimeAxis timeAxis) implements LogFormat {
        @Override
        public int[] lines() {
            return IntStream.range(0, table.rows()).map(table::line).toArray();
        }

        @Override
        public double[] readings(ColumnName column, Function<Table, double[]> numbers) {
            return numbers.apply(table);
        }

        @Override
        public double[] applied(ColumnName column, Function<Table, double[]> numbers) {
            return numbers.apply(table);
        }

        @Override
        public IntFunction<String> words(ColumnName column) {
            return row -> table.text(column.name(), row);
        }
    }
}
