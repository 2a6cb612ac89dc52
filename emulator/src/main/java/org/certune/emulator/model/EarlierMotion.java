package org.certune.emulator.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.plant.Regressor;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.filter.KalmanUpdate;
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

    /** What the other signals did, each with the odds that a history must give it over ordinary motion. */
    enum Past {
        /** They moved as they do in the log. */
        MOVED(1),
        /** They held their first values. A 90% band may leave out motion only where that has less than a tenth. */
        RESTED(9),
        /** They also jumped to their first values, as when the logging begins with a test. */
        JUMPED(1000);

        final double odds;

        Past(double odds) {
            this.odds = odds;
        }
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

    Optional<FirstState> firstState(Past past) {
        boolean moved = past != Past.RESTED;
        int[] lags = IntStream.range(0, slopes.length)
                .map(signal -> moved && signal != output ? Math.max(0, slopes[signal].length - 1) : 0)
                .toArray();
        var earlier = new EarlierValues(order, lags);
        double[] mean = new double[earlier.size(0)];
        double[][] covariance = new double[mean.length][mean.length];
        addLevel(mean, covariance);
        addNoises(covariance);
        for (int signal = 0; signal < slopes.length && moved; signal++) {
            if (signal != output && slopes[signal].length > 0) {
                addSignal(covariance, signal, earlier.of(signal), past == Past.JUMPED);
            }
        }
        double reading = history.filled(output)[0];
        double sensorSd = noise.sensorSd() * history.summary(output).sensor().noiseFactor(reading);
        return FirstState.given(earlier, mean, covariance, reading, sensorSd);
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
        add(covariance, direct, autoregressive(noise.processSd(), 0), 0, new int[0]);
        add(covariance, direct, autoregressive(noise.driftSd(), noise.driftMemory()), 0, new int[] {order});
    }

    /** An autoregression with the signal's logged deviation and step, which ends at the signal's first value. */
    private void addSignal(double[][] covariance, int signal, int[] places, boolean jumped) {
        Series.Summary logged = history.summary(signal);
        double memory = Math.max(0, 1 - Math.pow(logged.step() / logged.spread(), 2) / 2);
        double[][] values = autoregressive(logged.spread(), memory);
        KalmanUpdate.condition(values, 0, span, values[0].clone(), values[0][0], new double[span]);
        for (int i = 1; i < span && jumped; i++) {
            for (int j = 1; j < span; j++) {
                values[i][j] += logged.spread() * logged.spread();
            }
        }
        add(covariance, slopes[signal], values, 1, places);
    }

    /** The covariance of a stationary signal's values, from the first row back. */
    private double[][] autoregressive(double deviation, double memory) {
        double[] byDistance = Tabulate.values(span, distance -> deviation * deviation * Math.pow(memory, distance));
        return Tabulate.rows(span, i -> Tabulate.values(span, j -> byDistance[Math.abs(i - j)]));
    }

    /**
     * Adds the covariance that one source gives to the output's past, and to the places where the state keeps its values.
     *
     * @param gains on the next value, by lag
     * @param values the covariance of the source's values, from the first row back
     * @param newest how many rows before the first the value in {@code places[0]} lies
     */
    private void add(double[][] covariance, double[] gains, double[][] values, int newest, int[] places) {
        double[][] weights = new double[order][span];
        for (int own = 0; own < order; own++) {
            for (int lag = 0; lag < gains.length; lag++) {
                for (int age = 0; age < Math.min(impulse.length - own, span - own - lag - 1); age++) {
                    weights[own][own + lag + 1 + age] += gains[lag] * impulse[age];
                }
            }
        }
        for (int own = 0; own < order; own++) {
            double[] weight = weights[own];
            double[] cross = Tabulate.values(values, row -> Vectors.dot(row, weight));
            for (int other = 0; other < order; other++) {
                covariance[own][other] += Vectors.dot(cross, weights[other]);
            }
            for (int k = 0; k < places.length; k++) {
                covariance[own][places[k]] = cross[newest + k];
                covariance[places[k]][own] = cross[newest + k];
            }
        }
        for (int k = 0; k < places.length; k++) {
            for (int l = 0; l < places.length; l++) {
                covariance[places[k]][places[l]] = values[newest + k][newest + l];
            }
        }
    }
}
