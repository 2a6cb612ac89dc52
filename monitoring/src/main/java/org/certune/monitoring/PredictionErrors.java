package org.certune.monitoring;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Predictor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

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
        double[][] mean = new double[byPlant.length][byPlant[0][0].length];
        int plants = byPlant[0].length;
        int trimmed = (int) Math.ceil(TRIMMED * plants);
        double[] errors = new double[plants];
        for (int output = 0; output < mean.length; output++) {
            for (int row = 0; row < mean[output].length; row++) {
                Arrays.sort(Columns.get(byPlant[output], row, errors));
                double sum = 0;
                for (int i = trimmed; i < plants - trimmed; i++) {
                    sum += errors[i];
                }
                mean[output][row] = sum / (plants - 2 * trimmed);
            }
        }
        return mean;
    }

    /** {@code [output][plant][row]}, with each output first lowered by {@code offset} times its spread. */
    double[][][] byPlant(double[] change, double offset) {
        double[][][] errors = new double[emulator.signals().outputs().size()][plants][record.rows()];
        for (int from = 0, to = 1; to <= record.rows(); to++) {
            if (!record.continues(to - 1)) {
                follow(felt(change, offset, from, to), change, from, errors);
                from = to;
            }
        }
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
            return Arrays.stream(record.measured(signal), from, to)
                    .map(value -> rest[signal] + (value - shift - rest[signal]) / gain)
                    .toArray();
        });
    }

    private void follow(double[][] logged, double[] change, int first, double[][][] errors) {
        double[][] run = emulator.withHeldInputs(logged);
        Signals signals = emulator.signals();
        int rows = run[0].length;
        int unknownPast = Math.max(1, Math.min(emulator.memory() + 2, rows / 4));
        double[][] values = new double[run.length][plants];
        double[][] readings = Arrays.copyOf(values, signals.ofInput(0));
        double[][] inputs = Arrays.copyOfRange(values, signals.ofInput(0), signals.ofDisturbance(0));
        double[][] disturbances = Arrays.copyOfRange(values, signals.ofDisturbance(0), values.length);
        double[] gains = Tabulate.values(readings.length, output -> model.gain(change, output));
        IntStream.range(0, run.length).forEach(signal -> Arrays.fill(values[signal], run[signal][0]));
        List<RandomGenerator> random = SEED.generators(plants);
        SamplePaths paths = emulator.follow(new PathStart(Columns.copy(values), random, rows - 1, false, true), run);
        for (int row = 0; row < rows; row++) {
            paths.read(readings);
            for (int output = 0; output < readings.length; output++) {
                for (int plant = 0; plant < plants; plant++) {
                    errors[output][plant][first + row] = row < unknownPast
                            ? Double.NaN
                            : gains[output] * (run[output][row] - readings[output][plant]);
                }
            }
            for (int cause = readings.length; cause < run.length; cause++) {
                Arrays.fill(values[cause], run[cause][row]);
            }
            if (row + 1 < rows) {
                paths.advance(inputs, disturbances);
            }
        }
    }
}
