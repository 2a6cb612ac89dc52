package org.certune.emulator.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.certune.core.plant.Regressor;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.series.Series;

/**
 * What a plant may have done before a history began. The model is linearised at the history's first row, and runs up to
 * that row from an unknown level, under its noises and the other signals' unknown values.
 */
final class EarlierMotion {
    /** The rows that the model runs for, beyond those that its regressors reach back. */
    private static final int SETTLING = 100;

    /** The doubt about the level that it sets off from, in the output's deviations. */
    private static final double LEVEL = 4;

    /** An unstable model runs only until it has grown by this factor, so that rounding spares its other modes. */
    private static final double MOST_GROWTH = 1e5;

    /** What the other signals did. */
    enum Past {
        /** They moved as they do in the log. */
        MOVED,
        /** They held their first values. */
        RESTED,
        /** They also jumped to their first values, as when the logging begins with a test. */
        JUMPED
    }

    private final Series history;
    private final int output;
    private final int order;
    private final Noise noise;

    /** The slope of the next value, {@code [signal][lag]}. */
    private final double[][] slopes;

    /** The output's first step, had every signal rested. */
    private final double increment;

    /** The rows from the first back to where the model sets off. */
    private final int span;

    /** The effect on the output of a unit that was added to it this many rows ago. */
    private final double[] impulse;

    EarlierMotion(Transition transition, Noise noise, Series history) {
        this.history = history;
        this.noise = noise;
        output = transition.structure().output();
        order = transition.structure().order();
        List<Regressor> regressors = transition.regressors();
        Arrays.setAll(
                transition.arguments, r -> history.filled(regressors.get(r).signal())[0]);
        increment = transition.baseline() + transition.learnt() - history.filled(output)[0];
        slopes = new double[history.signals()][0];
        for (int r = 0; r < regressors.size(); r++) {
            Regressor regressor = regressors.get(r);
            int signal = regressor.signal();
            slopes[signal] = Arrays.copyOf(slopes[signal], Math.max(slopes[signal].length, regressor.lastLag() + 1));
            for (int lag = regressor.firstLag(); lag <= regressor.lastLag(); lag++) {
                slopes[signal][lag] += transition.slopes[r] / regressor.width();
            }
        }
        span = SETTLING
                + Arrays.stream(slopes).mapToInt(lags -> lags.length).max().orElseThrow();
        impulse = impulse();
    }

    private double[] impulse() {
        int rows = span;
        while (rows > 2 * order && !StableDraws.polesWithin(slopes[output], Math.pow(MOST_GROWTH, 1.0 / rows))) {
            rows /= 2;
        }
        double[] response = new double[rows];
        response[0] = 1;
        for (int row = 1; row < rows; row++) {
            for (int lag = 0; lag < Math.min(order, row); lag++) {
                response[row] += slopes[output][lag] * response[row - 1 - lag];
            }
        }
        return response;
    }

    /**
     * A signal that never moved in the log did not before the history either.
     *
     * @param spike whether the first reading may be off by as much as the output ever moves
     */
    Optional<FirstState> firstState(Past past, boolean spike) {
        IntPredicate moved = signal -> past != Past.RESTED
                && signal != output
                && slopes[signal].length > 0
                && history.summary(signal).step() > 0;
        int[] lags = IntStream.range(0, slopes.length)
                .map(signal -> moved.test(signal) ? slopes[signal].length - 1 : 0)
                .toArray();
        var earlier = new EarlierValues(order, lags);
        double[] mean = new double[earlier.size(0)];
        double[][] covariance = new double[mean.length][mean.length];
        addLevel(mean, covariance);
        addNoises(covariance);
        for (int signal = 0; signal < slopes.length; signal++) {
            if (moved.test(signal)) {
                addSignal(covariance, signal, earlier.of(signal), past == Past.JUMPED);
            }
        }
        double reading = history.filled(output)[0];
        double sensorSd = noise.sensorSd() * history.summary(output).sensor().noiseFactor(reading);
        return FirstState.given(
                earlier,
                mean,
                covariance,
                reading,
                spike ? Math.hypot(sensorSd, history.summary(output).spread()) : sensorSd);
    }

    /** A level that the model does not hold acts as a steady force, as the increment does. */
    private void addLevel(double[] mean, double[][] covariance) {
        double leak = 1 - Arrays.stream(slopes[output]).sum();
        double[] left = new double[order];
        for (int lag = 0; lag < order; lag++) {
            double steady = Arrays.stream(impulse, 0, impulse.length - lag).sum();
            mean[lag] = history.filled(output)[0] + increment * steady;
            left[lag] = LEVEL * history.summary(output).spread() * (1 - leak * steady);
        }
        for (int lag = 0; lag < order; lag++) {
            Vectors.addScaled(left[lag], left, covariance[lag], 0, order);
        }
    }

    private void addNoises(double[][] covariance) {
        double[] direct = {1};
        int[] load = {order};
        add(covariance, direct, weights -> stationary(noise.processSd(), 0, weights), 0, new int[0]);
        add(covariance, direct, weights -> stationary(noise.driftSd(), noise.driftMemory(), weights), 0, load);
    }

    /** An autoregression with the signal's logged deviation and step, given that it ends at the signal's first value. */
    private void addSignal(double[][] covariance, int signal, int[] places, boolean jumped) {
        double spread = history.summary(signal).spread();
        double memory = Math.max(0, 1 - Math.pow(history.summary(signal).step() / spread, 2) / 2);
        double[] withFirst = stationary(1, memory, unit(0));
        UnaryOperator<double[]> source = weights -> {
            double[] cross = stationary(spread, memory, weights);
            Vectors.addScaled(-cross[0], withFirst, cross);
            double jump = jumped ? spread * spread * Arrays.stream(weights).sum() : 0;
            return Tabulate.map(cross, value -> value + jump);
        };
        add(covariance, slopes[signal], source, 1, places);
    }

    /** The covariance of each value of a first-order process with a weighted sum of them all. */
    private static double[] stationary(double deviation, double memory, double[] weights) {
        double[] cross = new double[weights.length];
        double newer = 0;
        double older = 0;
        for (int i = 0, j = weights.length - 1; j >= 0; i++, j--) {
            newer = memory * newer + weights[i];
            cross[i] += deviation * deviation * newer;
            cross[j] += deviation * deviation * older;
            older = memory * (older + weights[j]);
        }
        return cross;
    }

    private double[] unit(int row) {
        double[] weights = new double[span];
        weights[row] = 1;
        return weights;
    }

    /**
     * Adds the covariance that one source gives to the output's past, and to the places where the state keeps its values.
     *
     * @param gains on the next value, by lag
     * @param source the covariance of its values, from the first row back, with a weighted sum of them
     * @param newest how many rows before the first the value in {@code places[0]} lies
     */
    private void add(double[][] covariance, double[] gains, UnaryOperator<double[]> source, int newest, int[] places) {
        double[][] weights = new double[order][span];
        for (int own = 0; own < order; own++) {
            for (int lag = 0; lag < gains.length; lag++) {
                for (int age = 0; age < Math.min(impulse.length - own, span - own - lag - 1); age++) {
                    weights[own][own + lag + 1 + age] += gains[lag] * impulse[age];
                }
            }
        }
        for (int own = 0; own < order; own++) {
            double[] cross = source.apply(weights[own]);
            for (int other = 0; other < order; other++) {
                covariance[own][other] += Vectors.dot(cross, weights[other]);
            }
            for (int k = 0; k < places.length; k++) {
                covariance[own][places[k]] = cross[newest + k];
                covariance[places[k]][own] = cross[newest + k];
            }
        }
        for (int k = 0; k < places.length; k++) {
            double[] cross = source.apply(unit(newest + k));
            for (int l = 0; l < places.length; l++) {
                covariance[places[k]][places[l]] = cross[newest + l];
            }
        }
    }
}
