package org.certune.emulator.model;

import java.util.Arrays;
import org.certune.numerics.Columns;
import org.certune.numerics.Vectors;
import org.certune.systems.filter.KalmanUpdate;

/**
 * The covariance half of a Kalman filter for one output. The state is the output's last few true values, newest first,
 * then the drifting load, and after a {@link FirstState} the earlier values that are still read.
 */
public final class KalmanGain {
    /** The change in the innovation's variance, as a share of it, below which a step changes nothing that matters. */
    private static final double SETTLED = 1e-6;

    /** The readings from which a model without process noise finds its state, as a forecast does from its history. */
    private static final int HISTORY = 100;

    private final int order;
    private final Noise noise;
    private final double memory;
    private final double[][] start;
    private double[][] covariance;
    private double[] withNext;
    private double[] gain;
    private double[] lastSlopes = {};
    private double lastVariance;
    private int steps;

    /** How many steps running have left the variance as it was. After more than the order, the filter is steady. */
    private int steadySteps;

    /** {@code step} is the output's typical change in a step, which says how little is known of it before a run. */
    public KalmanGain(int order, Noise noise, double step) {
        this.order = order;
        this.noise = noise;
        memory = noise.driftMemory();
        start = new double[order + 1][order + 1];
        for (int i = 0; i < order; i++) {
            for (int j = 0; j < order; j++) {
                start[i][j] = noise.sensorSd() * noise.sensorSd() + (i * j + Math.min(i, j)) * step * step / 2;
            }
        }
        start[order][order] = noise.driftSd() * noise.driftSd();
        covariance = new double[order + 1][order + 1];
        withNext = new double[order + 1];
        gain = new double[order + 1];
    }

    /** Begins a run, in which all the past values are estimated by its first reading. */
    public void restart() {
        steadySteps = 0;
        steps = 0;
        for (int i = 0; i <= order; i++) {
            System.arraycopy(start[i], 0, covariance[i], 0, order + 1);
            for (int earlier = order + 1; earlier < covariance.length; earlier++) {
                set(i, earlier, 0);
            }
        }
    }

    /** Begins the first run from this covariance, and not from its first reading alone. */
    void begin(double[][] first) {
        covariance = Columns.copy(first);
        withNext = new double[first.length];
        gain = new double[first.length];
    }

    /**
     * Takes one step, and returns the variance of the next reading's innovation.
     *
     * @param slopes of the next value along the past ones, or along the whole state if it has earlier values, where
     *     the load's is not read; the caller leaves them unchanged afterwards
     * @param inputVariance process variance for this step alone
     * @param noiseFactor on the noise of the next reading; infinite where there is none, and the gain is then 0
     */
    public double advance(double[] slopes, double inputVariance, double noiseFactor) {
        if (++steps == HISTORY && noise.processSd() == 0 && noise.driftKickSd() == 0) {
            // The doubt about an integrator's start never dies away, so later readings would go on steering a free run.
            Arrays.stream(covariance).forEach(row -> Arrays.fill(row, 0));
            steadySteps = 0;
        }
        boolean alike = noiseFactor == 1 && inputVariance == 0 && Arrays.equals(slopes, lastSlopes);
        if (alike && steadySteps > order) {
            return lastVariance;
        }
        int size = Math.max(order + 1, slopes.length);
        predict(slopes, size, inputVariance);
        double sensorSd = noiseFactor * noise.sensorSd();
        double variance = Double.isFinite(noiseFactor) ? covariance[0][0] + sensorSd * sensorSd : noiseFactor;
        System.arraycopy(covariance[0], 0, withNext, 0, size);
        KalmanUpdate.condition(covariance, 0, size, withNext, variance, gain);
        steadySteps = alike && Math.abs(variance - lastVariance) < SETTLED * variance ? steadySteps + 1 : 0;
        lastSlopes = slopes;
        lastVariance = variance;
        return variance;
    }

    private void predict(double[] slopes, int size, double inputVariance) {
        double variance = noise.processSd() * noise.processSd() + inputVariance;
        for (int i = 0; i < size; i++) {
            double[] row = covariance[i];
            double sum = row[order];
            for (int j = 0; j < order; j++) {
                sum += slopes[j] * row[j];
            }
            if (size > order + 1) {
                sum += Vectors.dot(slopes, row, order + 1, size);
            }
            withNext[i] = sum;
            variance += i == order ? sum : slopes[i] * sum;
        }
        for (int earlier = order + 1; earlier < size; earlier++) {
            for (int i = order - 1; i >= 0; i--) {
                set(i, earlier, i == 0 ? withNext[earlier] : covariance[i - 1][earlier]);
            }
            set(order, earlier, memory * covariance[order][earlier]);
        }
        double[] load = covariance[order];
        for (int i = order - 1; i > 0; i--) {
            for (int j = order - 1; j > 0; j--) {
                covariance[i][j] = covariance[i - 1][j - 1];
            }
            set(i, order, memory * load[i - 1]);
        }
        for (int i = 1; i < order; i++) {
            set(i, 0, withNext[i - 1]);
        }
        set(0, order, memory * withNext[order]);
        covariance[0][0] = Math.max(0, variance);
        load[order] = memory * memory * load[order] + noise.driftKickSd() * noise.driftKickSd();
    }

    private void set(int i, int j, double value) {
        covariance[i][j] = value;
        covariance[j][i] = value;
    }

    /** How far each state moves for a unit of the last innovation. */
    public double[] gain() {
        return gain;
    }
}
