package org.certune.monitoring;

import java.util.Arrays;
import java.util.function.Function;
import org.certune.core.Seed;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Predictor;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;
import org.certune.validation.Forecaster;

/**
 * The errors with which an emulator, under a change, predicts each reading of a record from the rows before it. They
 * are NaN where there is no reading, and at the start of a run, whose past is unknown.
 *
 * @param rest the value of each signal about which a gain changes
 * @param plants how many sampled plants predict
 */
record PredictionErrors(Predictor emulator, ChangeModel model, double[] rest, Series record, int plants) {
    /** The same sampled plants follow every record, so that errors are smooth in the change. */
    private static final Seed SEED = new Seed(0).derive("check");

    private static final int PLANTS = 16;
    private static final int FEW_PLANTS = 4;

    /** The share of sampled plants that is left out at either end of their mean, since one may run away. */
    private static final double TRIMMED = 0.125;

    PredictionErrors(Predictor emulator, ChangeModel model, double[] rest, Series record) {
        this(emulator, model, rest, record, PLANTS);
    }

    PredictionErrors of(Series other) {
        return new PredictionErrors(emulator, model, rest, other, plants);
    }

    /** Enough to tell how the errors move with a change, since every plant answers one alike. */
    PredictionErrors ofFewPlants() {
        return new PredictionErrors(emulator, model, rest, record, FEW_PLANTS);
    }

    /** Of the sampled plants' mean, {@code [output][row]}. */
    double[][] mean(double[] change) {
        return mean(byPlant(change, 0));
    }

    static double[][] mean(double[][][] byPlant) {
        int tail = (int) Math.ceil(TRIMMED * byPlant[0].length);
        return Tabulate.rows(
                byPlant,
                own -> Tabulate.values(own[0].length, row -> Statistics.trimmedMean(Columns.get(own, row), tail)));
    }

    /** {@code [output][plant][row]}, with each output first lowered by {@code offset} times its spread. */
    double[][][] byPlant(double[] change, double offset) {
        double[][][] errors = new double[emulator.signals().outputs().size()][plants][record.rows()];
        record.spans().forEach(run -> follow(felt(change, offset, run.from(), run.to()), change, run.from(), errors));
        return errors;
    }

    /** One run as the emulator would have logged it. */
    private double[][] felt(double[] change, double offset, int from, int to) {
        return Tabulate.rows(emulator.signals().count(), signal -> {
            if (signal >= emulator.signals().ofInput(0)) {
                return model.input(change, signal, rest[signal])
                        .apply(Arrays.copyOfRange(record.filled(signal), from, to));
            }
            double gain = model.gain(change, signal);
            double shift = offset * record.summary(signal).spread();
            double[] measured = Arrays.copyOfRange(record.measured(signal), from, to);
            return Tabulate.map(measured, value -> rest[signal] + (value - shift - rest[signal]) / gain);
        });
    }

    private void follow(double[][] run, double[] change, int first, double[][][] errors) {
        int rows = run[0].length;
        int unknownPast = Math.max(1, Math.min(emulator.memory() + 2, rows / 4));
        double[] gains = Tabulate.values(errors.length, output -> model.gain(change, output));
        Function<double[][], PathStart> start =
                rest -> new PathStart(rest, SEED.generators(plants), rows - 1, false, true);
        new Forecaster(emulator, plants).run(run, rows, start, (readings, row) -> {
            for (int output = 0; output < readings.length; output++) {
                for (int plant = 0; plant < plants; plant++) {
                    errors[output][plant][first + row] = row < unknownPast
                            ? Double.NaN
                            : gains[output] * (run[output][row] - readings[output][plant]);
                }
            }
        });
    }
}
