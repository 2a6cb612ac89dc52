package org.certune.monitoring;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.plant.Signals;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.series.Series;

/**
 * Whether anything but feedback moved an input. Where nothing did, the answer of a changed plant cannot be told from a
 * load, however much the signals move.
 *
 * @param record the plant's signals, and then the set points
 */
record OutsideMoves(Series record, Signals signals) {
    /** Enough for a PID with its filters. */
    private static final int ORDER = 4;

    /** A single move is the operator's where it is this many times the median that feedback leaves unexplained. */
    private static final double OUTLIER = 12;

    /** Shares of an input's spread in the first log: the least single move, and the least that moves on every row. */
    private static final double LEAST_MOVE = 0.02;

    private static final double LEAST_RESTLESS = 0.1;

    /** A set point moves where it covers this many times its output's noise. */
    private static final double LEAST_STEP = 3;

    /**
     * The inputs, by signal, that nothing else moved. One set point stirs every loop of a coupled plant, but the other
     * loops still only answer their readings.
     *
     * @param noise the least of the outputs' noises, in their spreads
     */
    Set<Integer> inputsWithout(double noise) {
        int setpoints = record.signals() - signals.count();
        long moving = IntStream.range(signals.count(), record.signals())
                .filter(setpoint -> moves(setpoint, LEAST_STEP * noise))
                .count();
        boolean enough =
                moving > 0 && moving >= Math.min(setpoints, signals.inputs().size());
        return IntStream.range(signals.ofInput(0), signals.ofDisturbance(0))
                .filter(input -> !enough && !leavesFeedback(input))
                .boxed()
                .collect(Collectors.toSet());
    }

    private boolean moves(int setpoint, double least) {
        double[] values = record.filled(setpoint);
        return IntStream.range(0, values.length)
                .anyMatch(row -> Math.abs(values[row] - values[row - record.age(row)])
                        > least * record.summary(setpoint).spread());
    }

    /** By what a regression of the input on the readings and the inputs' past leaves unexplained. */
    private boolean leavesFeedback(int input) {
        int order = Math.min(ORDER, (record.longestRun() - 1) / 3);
        int[] rows = Tabulate.indices(record.rows(), row -> record.age(row) >= order);
        double[][] known = IntStream.of(rows).mapToObj(row -> known(row, order)).toArray(double[][]::new);
        LeastSquares law = new LeastSquares(known[0].length);
        IntStream.range(0, rows.length).forEach(i -> law.add(known[i], scaled(input, rows[i])));
        double[] weights = law.solve(known[0].length).coefficients();
        Quantiles left = Quantiles.of(Tabulate.values(
                rows.length, i -> Math.abs(scaled(input, rows[i]) - Vectors.dot(weights, known[i]))));
        return left.median() > LEAST_RESTLESS || left.at(1) > Math.max(LEAST_MOVE, OUTLIER * left.median());
    }

    /** A constant, the past of every signal, and the present of all but the inputs. */
    private double[] known(int row, int order) {
        double[] known = new double[1 + signals.count() * (order + 1)];
        known[0] = 1;
        for (int signal = 0; signal < signals.count(); signal++) {
            boolean input = signal >= signals.ofInput(0) && signal < signals.ofDisturbance(0);
            for (int lag = input ? 1 : 0; lag <= order; lag++) {
                known[1 + signal * (order + 1) + lag] = scaled(signal, row - lag);
            }
        }
        return known;
    }

    private double scaled(int signal, int row) {
        return (record.filled(signal)[row] - record.summary(signal).mean())
                / record.summary(signal).spread();
    }
}
