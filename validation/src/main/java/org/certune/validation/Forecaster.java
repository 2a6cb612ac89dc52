package org.certune.validation;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Seed;
import org.certune.core.plant.Band;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Predictor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/**
 * Open-loop prediction by an ensemble of sampled plants, each of which follows the history and so sets off with a state
 * and a load that suit it.
 *
 * @param lanes one less than a multiple of 20, so that two of the members bound exactly 90% of new draws; or 1, for a run
 *     without noise
 */
public record Forecaster(Predictor plant, int lanes) {
    private static final int FORECAST_LANES = 599;

    /**
     * Predicts each output over a record, from the last unbroken run of its history.
     *
     * @param record {@code [signal][row]}; inputs and disturbances are needed on every row, outputs only in the history
     * @param history how many rows are history; their bands are the measurements themselves
     */
    public static List<Band> forecast(Predictor plant, double[][] record, int history, Seed seed) {
        int end = history;
        while (end > 0 && !Arrays.stream(Columns.get(record, end - 1)).allMatch(Double::isFinite)) {
            end--;
        }
        InputException.require(end > 0, "a forecast needs at least one row of history with every signal filled in");
        Series past = Series.of(
                List.<double[][]>of(Columns.slice(record, Math.max(0, end - plant.reach()), end)), record.length);
        int start = end - past.age(past.rows() - 1) - 1;
        List<Band> bands = new Forecaster(plant, FORECAST_LANES)
                .predict(Columns.slice(record, start, record[0].length), end - start, seed);
        return Tabulate.list(
                bands.size(),
                j -> new Band(
                        after(record[j], history, bands.get(j).mean()),
                        after(record[j], history, bands.get(j).low()),
                        after(record[j], history, bands.get(j).high())));
    }

    /** The measured history, followed by the end of {@code predicted}. */
    private static double[] after(double[] measured, int history, double[] predicted) {
        double[] values = measured.clone();
        int count = values.length - history;
        System.arraycopy(predicted, predicted.length - count, values, history, count);
        return values;
    }

    /** Predicts each row of one run from those before it: one step ahead within the history, and running free after it. */
    List<Band> predict(double[][] record, int history, Seed seed) {
        int rows = record[0].length;
        List<Band> bands = Stream.generate(() -> new Band(new double[rows], new double[rows], new double[rows]))
                .limit(plant.signals().outputs().size())
                .toList();
        run(
                record,
                history,
                rest -> new PathStart(rest, BalancedStreams.of(seed, lanes), rows - 1, lanes > 1),
                (readings, row) -> {
                    for (int output = 0; output < readings.length; output++) {
                        summarise(readings[output], bands.get(output), row);
                    }
                });
        return bands;
    }

    /** Hands each row's readings, {@code [output][lane]}, to {@code observer}, which may change them. */
    public void run(
            double[][] logged,
            int history,
            Function<double[][], PathStart> start,
            ObjIntConsumer<double[][]> observer) {
        double[][] record = plant.withHeldInputs(logged);
        int rows = record[0].length;
        Signals signals = plant.signals();
        double[][] values = new double[record.length][lanes];
        double[][] readings = Arrays.copyOf(values, signals.ofInput(0));
        double[][] inputs = Arrays.copyOfRange(values, signals.ofInput(0), signals.ofDisturbance(0));
        double[][] disturbances = Arrays.copyOfRange(values, signals.ofDisturbance(0), values.length);
        broadcast(record, 0, values);

        SamplePaths ensemble = plant.follow(start.apply(Columns.copy(values)), Columns.slice(record, 0, history));
        for (int row = 0; row < rows; row++) {
            ensemble.read(readings);
            observer.accept(readings, row);
            if (row + 1 < rows) {
                broadcast(record, row, values);
                ensemble.advance(inputs, disturbances);
            }
        }
    }

    private static void broadcast(double[][] record, int row, double[][] values) {
        for (int signal = 0; signal < record.length; signal++) {
            Arrays.fill(values[signal], record[signal][row]);
        }
    }

    /** The centre is the interquartile mean, which plants that run away do not take along. */
    private void summarise(double[] readings, Band band, int row) {
        int tail = (lanes + 1) / 20;
        band.mean()[row] = Statistics.trimmedMean(readings, lanes / 4);
        band.low()[row] = readings[Math.max(0, tail - 1)];
        band.high()[row] = readings[lanes - Math.max(1, tail)];
    }
}
