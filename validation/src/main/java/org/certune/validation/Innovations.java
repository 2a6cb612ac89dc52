package org.certune.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.plant.Log;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Predictor;
import org.certune.numerics.Columns;
import org.certune.numerics.Span;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.series.Series;

/**
 * One output's one-step errors in the log, and in replicas of the logged experiment. A drawn plant that follows the
 * log departs from the ensemble's mean by x̃' = (A − KC)·x̃ + w − Kv, e = C·x̃ + v, which is the law of the errors of a
 * log that this plant had written. So one pass gives every replica, also in closed loop and for an unstable plant.
 *
 * @param errors {@code [replica][row]}, where replica 0 is the log itself
 * @param predicted the mean prediction of each row
 * @param positions each row's number in the log, counted through all its runs
 * @param sensitivities by input
 */
record Innovations(double[][] errors, double[] predicted, int[] positions, List<Sensitivities> sensitivities) {

    private static final Seed SEED = new Seed(0).derive("replicas");
    /** The rows, beyond the plant's memory, in which a filter settles at the start of a run. */
    static final int SETTLING = 20;
    /** Sensitivities are differences between the same few plants, without noise. */
    private static final int PROBED_PLANTS = 3;
    /** The size of those differences, as a share of the input's moves. */
    private static final double NUDGE = 0.2;

    /**
     * How the predictions would change if the plant took one input otherwise.
     *
     * @param gain at twice its distance from its mean, which is also the whole effect of that input
     * @param delay a row later, in any scale. It is nudged by the whole row, since a rate limit would hide part of one
     * @param offset higher throughout
     * @param play further in the direction of its last move, which is the trace of a dead band or stiction
     * @param curve further at both ends of its range
     */
    record Sensitivities(double[] gain, double[] delay, double[] offset, double[] play, double[] curve) {}

    /** For each output; there may be no rows. */
    static List<Innovations> of(Predictor plant, Log log, int replicas, Workers workers) {
        Series series = series(log);
        Pass pass = new Pass(plant, series, plant.memory() + SETTLING);
        return workers.both(
                () -> pass.readings(replicas, true, -1, UnaryOperator.identity()),
                () -> workers.map(log.signals().inputs().size(), input -> {
                    int signal = log.signals().ofInput(input);
                    List<UnaryOperator<double[]>> nudges = nudges(series.summary(signal));
                    return workers.map(nudges.size(), i -> pass.means(signal, nudges.get(i)));
                }),
                (readings, nudged) -> of(pass, replicas, readings, nudged, workers));
    }

    private static List<Innovations> of(
            Pass pass, int replicas, double[][][] readings, List<List<double[][]>> nudged, Workers workers) {
        Series series = pass.series;
        int signals = pass.plant.signals().count();
        double[][] plain = pass.means(-1, UnaryOperator.identity());
        return workers.map(readings.length, output -> {
            double[] measured = series.measured(output);
            int[] rows = Tabulate.indices(
                    series.rows(),
                    row -> series.age(row) >= pass.settled && Double.isFinite(measured[row] + plain[output][row]));
            double[][] errors = new double[replicas + 1][rows.length];
            double[] predicted = new double[rows.length];
            for (int i = 0; i < rows.length; i++) {
                double[] drawn = readings[output][rows[i]];
                predicted[i] = Statistics.trimmedMean(drawn.clone(), (replicas + 1) / 20);
                errors[0][i] = measured[rows[i]] - predicted[i];
                for (int replica = 1; replica <= replicas; replica++) {
                    errors[replica][i] = drawn[replica - 1] - predicted[i];
                }
            }
            return new Innovations(
                    errors,
                    predicted,
                    Arrays.stream(rows)
                            .map(row -> (int) series.measured(signals)[row])
                            .toArray(),
                    Tabulate.list(nudged, means -> differences(means, plain, output, rows)));
        });
    }

    /** The rows that are checked. Their numbers go along as one more signal, and so survive the choice of rows. */
    static Series series(Log log) {
        return Series.of(numbered(log), log.signals().count() + 1).mostActive(IdentificationPolicy.SEARCHED_ROWS);
    }

    int rows() {
        return predicted.length;
    }

    /** A statistic of the log, and then of each replica. One that overflows has no value, and counts as ordinary. */
    double[] each(ToDoubleFunction<double[]> statistic) {
        return Arrays.stream(errors)
                .mapToDouble(statistic)
                .map(value -> Double.isFinite(value) ? value : 0)
                .toArray();
    }

    /** Each of those as a share of the whole size of its errors. */
    double[] relative(double[] sizes) {
        return Tabulate.values(sizes.length, i -> sizes[i] > 0 ? sizes[i] / Vectors.rms(errors[i]) : 0);
    }

    /** With one row for each {@code width}. */
    Innovations averaged(int width) {
        UnaryOperator<double[]> mean = values -> Tabulate.values(
                rows() / width,
                block -> Arrays.stream(values, block * width, (block + 1) * width)
                                .sum()
                        / width);
        return new Innovations(
                Tabulate.rows(errors, mean),
                mean.apply(predicted),
                IntStream.range(0, rows() / width)
                        .map(block -> positions[block * width])
                        .toArray(),
                Tabulate.list(
                        sensitivities,
                        own -> new Sensitivities(
                                mean.apply(own.gain),
                                mean.apply(own.delay),
                                mean.apply(own.offset),
                                mean.apply(own.play),
                                mean.apply(own.curve))));
    }

    private static List<double[][]> numbered(Log log) {
        List<double[][]> runs = new ArrayList<>();
        int first = 0;
        for (double[][] run : log.runs()) {
            double[][] longer = Arrays.copyOf(run, run.length + 1);
            int start = first;
            longer[run.length] = Tabulate.values(run[0].length, row -> start + row);
            runs.add(longer);
            first += run[0].length;
        }
        return runs;
    }

    /** The changes to an input, in the order of {@link Sensitivities}. */
    private static List<UnaryOperator<double[]>> nudges(Series.Summary input) {
        return List.of(
                u -> Tabulate.map(u, value -> value - input.mean()),
                u -> Tabulate.values(u.length, row -> (u[Math.max(0, row - 1)] - u[row]) / NUDGE),
                u -> Tabulate.map(u, value -> input.spread()),
                u -> {
                    double[] play = new double[u.length];
                    for (int row = 1; row < u.length; row++) {
                        play[row] = u[row] == u[row - 1]
                                ? play[row - 1]
                                : Math.copySign(input.spread(), u[row] - u[row - 1]);
                    }
                    return play;
                },
                u -> Tabulate.map(u, value -> Math.pow(value - input.mean(), 2) / input.spread() / 2));
    }

    private static Sensitivities differences(List<double[][]> nudged, double[][] plain, int output, int[] rows) {
        List<double[]> slopes = Tabulate.list(
                nudged, means -> Tabulate.values(rows, row -> (means[output][row] - plain[output][row]) / NUDGE));
        return new Sensitivities(slopes.get(0), slopes.get(1), slopes.get(2), slopes.get(3), slopes.get(4));
    }

    /** Lets drawn plants follow each run that outlasts the {@code settled} rows. */
    private record Pass(Predictor plant, Series series, int settled) {
        /** {@code [output][row]}, without noise. */
        double[][] means(int signal, UnaryOperator<double[]> nudge) {
            return Tabulate.rows(
                    readings(PROBED_PLANTS, false, signal, nudge),
                    rows -> Tabulate.values(rows, lanes -> lanes == null ? Double.NaN : Columns.mean(lanes)));
        }

        /** {@code [output][row][lane]}, where the plants get {@code signal} with a share of {@code nudge} added. */
        double[][][] readings(int lanes, boolean noisy, int signal, UnaryOperator<double[]> nudge) {
            int outputs = plant.signals().outputs().size();
            double[][][] readings = new double[outputs][series.rows()][];
            for (Span span : series.spans()) {
                int first = span.from();
                if (span.length() > settled) {
                    double[][] run = Backtest.record(series.slice(first, span.to()), plant.signals());
                    if (signal >= 0) {
                        run[signal] = run[signal].clone();
                        Vectors.addScaled(NUDGE, nudge.apply(run[signal]), run[signal]);
                    }
                    new Forecaster(plant, lanes)
                            .run(
                                    run,
                                    run[0].length,
                                    start -> new PathStart(
                                            start,
                                            SEED.generators(lanes),
                                            SEED.derive("noise").derive(first).generators(lanes),
                                            run[0].length - 1,
                                            noisy,
                                            false),
                                    (now, row) -> {
                                        for (int output = 0; output < outputs; output++) {
                                            readings[output][first + row] = now[output].clone();
                                        }
                                    });
                }
            }
            return readings;
        }
    }
}
