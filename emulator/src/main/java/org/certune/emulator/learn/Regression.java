package org.certune.emulator.learn;

import java.util.Arrays;
import java.util.function.Function;
import org.certune.emulator.gp.InducingBasis;
import org.certune.emulator.model.Filtered;
import org.certune.emulator.model.KalmanGain;
import org.certune.emulator.model.LoggedRegressors;
import org.certune.emulator.model.Noise;
import org.certune.numerics.Gram;

/**
 * One output's model, linearised along a filtered trajectory. There the readings are linear in the weights, with
 * correlated noise; running the Kalman filter over every feature whitens that noise and leaves plain least squares. The
 * features come from past readings alone, so neither sensor noise nor feedback biases the weights.
 *
 * <p>The loops are plain, because a command ends before the Vector API would repay its compilation.
 */
final class Regression {
    private final LoggedRegressors logged;
    private final Filtered pass;
    private final double[] weights;
    private final int affine;

    /** {@code [row][column]}: what the weights add to the next value, then 1, the coordinates and the kernel's features. */
    private final double[][] features;

    private final double[] leftover;

    /** The equations will be for a change in {@code weights}, which keeps them accurate however small the noise is. */
    Regression(LoggedRegressors logged, Filtered pass, InducingBasis basis, double[] weights) {
        this(logged, pass, pass.points(), new HeldRows(basis, pass.points().length).features(pass.points()), weights);
    }

    /** The trend's terms and the kernel's features are {@code [term][row]}. */
    Regression(LoggedRegressors logged, Filtered pass, double[][] trend, double[][] curved, double[] weights) {
        this.logged = logged;
        this.pass = pass;
        this.weights = weights;
        affine = 1 + trend.length;
        features = new double[pass.offsets().length][];
        leftover = new double[features.length];
        for (int row = 0; row < features.length; row++) {
            fill(row, trend, curved);
        }
    }

    private void fill(int row, double[][] trend, double[][] curved) {
        double[] values = new double[1 + weights.length];
        features[row] = values;
        values[0] = pass.offsets()[row];
        if (pass.confined()[row]) {
            return;
        }
        values[0] += weights[0];
        values[1] = 1;
        double expressed = 0;
        for (int j = 1; j < weights.length; j++) {
            double value = j < affine ? trend[j - 1][row] : curved[j - affine][row];
            values[0] += weights[j] * value;
            values[1 + j] = value;
            expressed += j < affine ? 0 : value * value;
        }
        leftover[row] = Math.max(0, 1 - expressed);
    }

    NormalEquations equations(Noise noise) {
        return new Whitening(noise, features, weights).equations();
    }

    /** For any noise, the equations of a change in a few of the trend's weights, from 0, with the others held. */
    Function<Noise, NormalEquations> equationsOf(int[] free) {
        double[][] few = new double[features.length][1 + free.length];
        for (int row = 0; row < few.length; row++) {
            for (int j = 0; j <= free.length; j++) {
                few[row][j] = features[row][j == 0 ? 0 : 1 + free[j - 1]];
            }
        }
        return noise -> new Whitening(noise, few, new double[free.length]).equations();
    }

    /** The filter, run over all the columns at once. */
    private final class Whitening {
        private final int order = pass.slopes()[0].length;
        private final double[] readings = logged.series().measured(logged.output());
        private final double[][] rows;
        private final double[] start;
        private final KalmanGain filter;
        private final double memory;

        /** {@code [past value, and last the load][column]}. */
        private final double[][] state;

        /** Each column's prediction minus its reading, which is 0 for a feature, over the deviation of that. */
        private final double[][] whitened;

        private final double[] errors;
        private int count;
        private double traceTerm;
        private double logVariance;

        /** Of the variances whose logarithms are not yet summed, since one logarithm serves many. */
        private double product = 1;

        Whitening(Noise noise, double[][] rows, double[] start) {
            this.rows = rows;
            this.start = start;
            int free = start.length;
            filter = new KalmanGain(
                    order, noise, logged.series().summary(logged.output()).step());
            memory = noise.driftMemory();
            state = new double[order + 1][1 + free];
            whitened = new double[1 + free][features.length];
            errors = new double[1 + free];
        }

        NormalEquations equations() {
            for (int row = 0; row < features.length; row++) {
                step(row);
            }
            return new NormalEquations(
                    Gram.of(whitened, count), start, affine, logVariance + Math.log(product), traceTerm);
        }

        private void step(int row) {
            if (logged.resets(row)) {
                for (int i = 0; i <= order; i++) {
                    Arrays.fill(state[i], 0);
                    state[i][0] = i < order ? readings[row] : 0;
                }
                filter.restart();
            }
            double variance = filter.advance(pass.slopes()[row], pass.inputVariances()[row], logged.noiseFactor(row));
            predict(rows[row], pass.slopes()[row]);
            if (logged.informs(row)) {
                correct(readings[row + 1], 1 / Math.sqrt(variance));
                traceTerm += leftover[row] * Math.max(1, errors[1] * errors[1]) / variance;
                product *= variance;
                if (product < 1e-150 || product > 1e150) {
                    logVariance += Math.log(product);
                    product = 1;
                }
            }
        }

        /** The next values take the place of the oldest. */
        private void predict(double[] forcing, double[] slopes) {
            double[] next = state[order - 1];
            double[] load = state[order];
            double oldest = slopes[order - 1];
            for (int j = 0; j < next.length; j++) {
                next[j] = oldest * next[j] + forcing[j] + load[j];
                load[j] *= memory;
            }
            for (int i = order - 1; i > 0; i--) {
                state[i] = state[i - 1];
                addScaled(slopes[i - 1], state[i], next);
            }
            state[0] = next;
        }

        private void correct(double reading, double scale) {
            double[] next = state[0];
            for (int j = 0; j < errors.length; j++) {
                errors[j] = j == 0 ? next[0] - reading : next[j];
                whitened[j][count] = scale * errors[j];
            }
            count++;
            for (int i = 0; i <= order; i++) {
                addScaled(-filter.gain()[i], errors, state[i]);
            }
        }
    }

    private static void addScaled(double factor, double[] x, double[] y) {
        for (int j = 0; j < y.length; j++) {
            y[j] += factor * x[j];
        }
    }
}
