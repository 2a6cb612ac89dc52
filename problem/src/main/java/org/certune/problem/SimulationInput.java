package org.certune.problem;

import java.nio.file.Path;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.plant.Signals;
import org.certune.logs.Table;

/**
 * What {@code simulate} is asked to predict.
 *
 * @param values {@code [signal][row]}
 * @param history how many rows have their outputs
 */
public record SimulationInput(double[][] values, int history) {
    static final int MOST_ROWS = 100_000;

    public static SimulationInput read(Path file, Signals signals, Progress progress) {
        Table table = Table.read(file, signals.all());
        int rows = table.rows();
        InputException.require(rows > 0, file + " has no rows; give at least one with the outputs filled in");
        InputException.require(
                rows <= MOST_ROWS,
                file + " has " + rows + " rows, and the limit is " + MOST_ROWS + "; predict it in parts");
        double[][] values = signals.all().stream().map(table::numbers).toArray(double[][]::new);
        IntPredicate measured = row ->
                IntStream.range(0, signals.outputs().size()).anyMatch(output -> !Double.isNaN(values[output][row]));
        int history = (int) IntStream.range(0, rows).takeWhile(measured).count();
        for (int signal = 0; signal < values.length; signal++) {
            boolean output = signal < signals.outputs().size();
            // The last row's inputs act only after the last prediction.
            for (int row = 0; row < (output ? Math.max(1, history) : Math.max(1, rows - 1)); row++) {
                if (Double.isNaN(values[signal][row])) {
                    throw table.fault(signals.all().get(signal), row, whyNeeded(output, row));
                }
            }
            if (!output && Double.isNaN(values[signal][rows - 1])) {
                values[signal][rows - 1] = values[signal][rows - 2];
            }
        }
        if (history == rows) {
            progress.note(
                    "every row has its outputs, so nothing is predicted; empty them where the plant is to run free");
        } else if (IntStream.range(history, rows).anyMatch(measured)) {
            progress.note(
                    "the plant runs free after " + history + " rows, so the outputs that are given later are not used");
        }
        return new SimulationInput(values, history);
    }

    private static String whyNeeded(boolean output, int row) {
        if (!output) {
            return "a number is needed, for inputs and disturbances act on every row";
        }
        return row == 0
                ? "a number is needed, for the first row says where the plant starts"
                : "a number is needed; a row has all its outputs, or none if the plant is to run free from there";
    }
}
