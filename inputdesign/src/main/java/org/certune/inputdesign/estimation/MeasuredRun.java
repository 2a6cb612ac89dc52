package org.certune.inputdesign.estimation;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.Seed;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.Variables;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.inputdesign.filter.ModelSimulation;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.certune.systems.filter.Filter;

/**
 * One experiment, in the order of a model's variables. The first row of readings is at time 0, and row t of the inputs
 * leads to row t + 1 of the readings.
 *
 * @param inputs {@code [row][input]}
 * @param readings {@code [row][output]}; NaN where none was taken
 */
public record MeasuredRun(double[][] inputs, double[][] readings) {
    /** The longest experiment, measured or designed. */
    public static final int MOST_SAMPLES = 100_000;

    /**
     * A log's runs at the model's sample time. An input keeps its last value where it is missing. A reading at time 0
     * is left out if it depends on the input before it, which no log has.
     *
     * @param samplesPerRow how many of the model's samples one row of the log lasts
     */
    public static List<MeasuredRun> of(Log log, StateSpaceModel model, int samplesPerRow) {
        Variables variables = model.variables();
        List<String> outputs =
                variables.outputs().stream().map(Variables.Output::name).toList();
        Signals modelled = new Signals(outputs, variables.inputs(), List.of());
        log.signals().outputs().forEach(name -> modelled.output(name, "data.outputs." + name));
        int[] inputs = variables.inputs().stream()
                .mapToInt(name -> log.signals().signal(name, "data.inputs"))
                .toArray();
        requireWithinLimit(log.runs().stream().mapToLong(run -> run[0].length).sum() * samplesPerRow);
        ModelSimulation atStart = new ModelSimulation(model, variables.nominal(), 1, new Seed(0).generator());
        atStart.observe(ModelSimulation.unknown(inputs.length));
        return log.runs().stream()
                .map(run -> {
                    int length = (run[0].length - 1) * samplesPerRow + 1;
                    MeasuredRun measured =
                            new MeasuredRun(new double[length][inputs.length], new double[length][outputs.size()]);
                    for (int i = 0; i < inputs.length; i++) {
                        measured.hold(
                                i,
                                run[inputs[i]],
                                samplesPerRow,
                                variables.inputs().get(i));
                    }
                    for (int k = 0; k < outputs.size(); k++) {
                        int signal = log.signals().outputs().indexOf(outputs.get(k));
                        for (int row = 0; row < length; row++) {
                            boolean taken = signal >= 0
                                    && row % samplesPerRow == 0
                                    && (row > 0 || Double.isFinite(atStart.exact(k)[0]));
                            measured.readings[row][k] = taken ? run[signal][row / samplesPerRow] : Double.NaN;
                        }
                    }
                    return measured;
                })
                .toList();
    }

    /** Refuses too many samples in all. */
    public static void requireWithinLimit(long samples) {
        InputException.require(
                samples <= MOST_SAMPLES,
                "data",
                samples + " samples are past the limit of " + MOST_SAMPLES
                        + "; choose some with data.keep, or lengthen model.sampleTime");
    }

    /** How many of a model's samples make one period. A model that states no sample time takes one step a period. */
    public static int samplesPerRow(StateSpaceModel model, double period) {
        double ratio = period / model.sampleTime().orElse(period);
        InputException.require(
                Math.abs(ratio / Math.max(1, Math.rint(ratio)) - 1) < 1e-3 && ratio <= MOST_SAMPLES,
                "model.sampleTime",
                "the data's period, " + Numbers.brief(period)
                        + ", is no whole multiple of this; make them equal, in the same unit of time");
        return (int) Math.rint(ratio);
    }

    private void hold(int input, double[] values, int samplesPerRow, String name) {
        double held = Arrays.stream(values)
                .filter(Double::isFinite)
                .findFirst()
                .orElseThrow(() -> new InputException("data.inputs", "one experiment has no value of '" + name + "'"));
        for (int row = 0; row < rows(); row++) {
            held = Double.isNaN(values[row / samplesPerRow]) ? held : values[row / samplesPerRow];
            inputs[row][input] = held;
        }
    }

    public int rows() {
        return readings.length;
    }

    /** The first rows, as many as there are. */
    MeasuredRun head(int count) {
        int kept = Math.min(rows(), Math.max(2, count));
        return new MeasuredRun(Arrays.copyOf(inputs, kept), Arrays.copyOf(readings, kept));
    }

    /** The inputs as {@code [input][row]}. Without any, a row of zeros gives the length. */
    double[][] signal() {
        return inputs[0].length == 0
                ? new double[1][rows()]
                : Tabulate.rows(inputs[0].length, i -> Columns.get(inputs, i));
    }

    /** Feeds the run to a filter, and asks {@code after} of each row whether to go on. Returns whether it reached the end. */
    boolean feed(Filter filter, IntPredicate after) {
        for (int row = 0; row < rows(); row++) {
            if (row > 0) {
                filter.predict(inputs[row - 1]);
            }
            if (!filter.update(readings[row]) || !after.test(row)) {
                return false;
            }
        }
        return true;
    }
}
