package org.certune.emulator.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Required;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.PriorPlant;
import org.certune.core.plant.PriorPlantProvider;
import org.certune.core.plant.Signals;

/** The built-in prior plant model. */
@Help("A linear model at the controller's period: next outputs = a·outputs + b·inputs + e·disturbances + offset.")
public final class LinearPrior implements PriorPlantProvider<LinearPrior.Options> {
    /** Matrices are lists of rows, with one row for each output, in the log's units. */
    public record Options(
            @Help("A row for each output, with a column for each output.") @Required
            List<List<Double>> a,

            @Help("A row for each output, with a column for each input.") @Required
            List<List<Double>> b,

            @Help("A row for each output, with a column for each disturbance; zero if left out.")
            List<List<Double>> e,

            @Help("A constant for each output; zero if left out.")
            List<Double> offset) {}

    @Override
    public String id() {
        return "linear";
    }

    @Override
    public PriorPlant create(Options options) {
        return (signals, period) -> mean(options, signals);
    }

    private static MeanFunction mean(Options options, Signals signals) {
        int outputs = signals.outputs().size();
        double[][] matrix = new double[outputs][signals.count()];
        place("a", options.a(), matrix, 0, outputs);
        place("b", options.b(), matrix, outputs, signals.inputs().size());
        if (!options.e().isEmpty()) {
            place(
                    "e",
                    options.e(),
                    matrix,
                    signals.ofDisturbance(0),
                    signals.disturbances().size());
        }
        List<Double> offset = options.offset().isEmpty() ? Collections.nCopies(outputs, 0.0) : options.offset();
        InputException.require(
                offset.size() == outputs && offset.stream().allMatch(Double::isFinite),
                "offset",
                "needs one finite number for each of the " + outputs + " outputs");
        return (output, regressors, lanes, next, slopes) -> {
            Arrays.fill(next, 0, lanes, offset.get(output));
            for (int signal = 0; signal < matrix[output].length; signal++) {
                Arrays.fill(slopes[signal], 0, lanes, matrix[output][signal]);
                for (int lane = 0; lane < lanes; lane++) {
                    next[lane] += matrix[output][signal] * regressors[signal][lane];
                }
            }
        };
    }

    private static void place(String key, List<List<Double>> block, double[][] matrix, int first, int columns) {
        InputException.require(
                block.size() == matrix.length
                        && block.stream()
                                .allMatch(row ->
                                        row.size() == columns && row.stream().allMatch(Double::isFinite)),
                key,
                "needs " + matrix.length + " rows (one for each output) of " + columns
                        + " finite numbers, written as a list of lists");
        for (int row = 0; row < matrix.length; row++) {
            for (int column = 0; column < columns; column++) {
                matrix[row][first + column] = block.get(row).get(column);
            }
        }
    }
}
