package org.certune.linear;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Regressor;
import org.certune.numerics.Columns;
import org.certune.numerics.Vectors;
import org.certune.systems.identify.ArmaxModel;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.identify.LagPolynomials;

/**
 * One output of each drawn plant, in observer form: y = x₀ + e, and xᵢ' = xᵢ₊₁ − (A·D)ᵢ₊₁·y + Cᵢ₊₁·e + Dᵢ·v, where v is
 * what the constant and the other signals add. A lane has its own A and B and size of noise; C and D are shared.
 */
final class OutputLanes {

    /** The prior deviation of the state at the start of a history, in deviations of the noise: nothing is known of it. */
    private static final double DIFFUSE = 1e7;

    final Regressor[] regressors;

    /** {@code [weight][lane]}. */
    final double[][] weights;

    private final int output;
    private final double[][][] past;
    private final List<RandomGenerator> noise;
    private final double[] noiseSd;
    private final double[] movingAverage;
    private final double[] drift;

    /** A·D, {@code [coefficient][lane]}. */
    private final double[][] denominator;

    private final double[] fittedDenominator;
    private final double[][] state;
    private final double[] forcing;

    /** The Kalman filter's covariance of the state, in variances of the noise, is this times its transpose. */
    private final double[][] root;

    /** The row of a history at which the filter starts: once the dead times have passed, if it is long enough. */
    private final int filterStart;

    OutputLanes(ArmaxModel model, PathStart start, double[][][] past, int historyRows) {
        this.past = past;
        output = model.lags().output();
        noise = start.noise();
        regressors = model.lags().regressors().toArray(Regressor[]::new);
        int size = Math.max(model.lags().order() + model.drift().length, model.movingAverage().length);
        movingAverage = Arrays.copyOf(model.movingAverage(), size);
        drift = Arrays.copyOf(
                DoubleStream.concat(DoubleStream.of(1), Arrays.stream(model.drift()))
                        .toArray(),
                size);
        weights = new double[model.weights().length][start.lanes()];
        denominator = new double[size][start.lanes()];
        fittedDenominator =
                Arrays.copyOf(LagPolynomials.product(model.lags().denominator(model.weights()), model.drift()), size);
        state = new double[size + 1][start.lanes()];
        forcing = new double[start.lanes()];
        noiseSd = new double[start.lanes()];
        root = new double[size + 1][size];
        filterStart = Math.min(past[0].length - 1, historyRows - 2 * size);
        double noiseError = Math.hypot(IdentificationPolicy.NOISE_ERROR, 1 / Math.sqrt(1.0 + model.rows()));
        for (int lane = 0; lane < start.lanes(); lane++) {
            double[] drawn = model.draw(start.random().get(lane));
            double[] poles = model.lags().denominator(drawn);
            Columns.set(weights, lane, drawn);
            Columns.set(denominator, lane, Arrays.copyOf(LagPolynomials.product(poles, model.drift()), size));
            noiseSd[lane] = Math.exp(noiseError * start.random().get(lane).nextGaussian())
                    * (start.noisy() ? model.noiseSd() : 0);
            rest(lane, 1 + Arrays.stream(poles).sum());
        }
    }

    /** The past forcing is that which held the output still, A(1)·y, so that the drift starts from zero. */
    private void rest(int lane, double holding) {
        double level = past[output][0][lane];
        for (int i = drift.length - 1; i > 0; i--) {
            state[i][lane] = state[i + 1][lane] + (drift[i] * holding - denominator[i][lane]) * level;
        }
        state[0][lane] = level;
    }

    /** The output without the present step's noise. */
    double[] expected() {
        return state[0];
    }

    /** Takes new readings. */
    void sense() {
        double[] readings = past[output][0];
        for (int lane = 0; lane < readings.length; lane++) {
            readings[lane] = state[0][lane]
                    + (noiseSd[lane] > 0 ? noiseSd[lane] * noise.get(lane).nextGaussian() : 0);
        }
    }

    void advance() {
        System.arraycopy(weights[0], 0, forcing, 0, forcing.length);
        for (int r = 0; r < regressors.length; r++) {
            double[] values = past[regressors[r].signal()][regressors[r].firstLag()];
            for (int lane = 0; lane < forcing.length && regressors[r].signal() != output; lane++) {
                forcing[lane] += weights[1 + r][lane] * values[lane];
            }
        }
        double[] readings = past[output][0];
        for (int lane = 0; lane < forcing.length; lane++) {
            double innovation = readings[lane] - state[0][lane];
            for (int i = 0; i < drift.length; i++) {
                state[i][lane] = state[i + 1][lane]
                        - denominator[i][lane] * readings[lane]
                        + movingAverage[i] * innovation
                        + drift[i] * forcing[lane];
            }
        }
    }

    /**
     * Moves each lane's state by the Kalman gain times the error of its own reading, which the measured one then
     * replaces. The covariance is updated in Potter's square-root form, since it falls by many orders of magnitude.
     */
    void correct(int row, double measured) {
        int size = drift.length;
        for (int i = 0; i < size && row == filterStart; i++) {
            root[i][i] = DIFFUSE;
        }
        if (Double.isFinite(measured)) {
            double[] first = root[0].clone();
            double variance = 1 + Vectors.dot(first, first, 0, size);
            double[] readings = past[output][0];
            for (int i = 0; i < size; i++) {
                double gain = Vectors.dot(root[i], first, 0, size) / variance;
                Vectors.addScaled(-gain / (1 + 1 / Math.sqrt(variance)), first, root[i], 0, size);
                for (int lane = 0; lane < readings.length; lane++) {
                    state[i][lane] += gain * (measured - readings[lane]);
                }
            }
            Arrays.fill(readings, measured);
        }
        double[] first = root[0];
        for (int i = 0; i < size; i++) {
            root[i] = root[i + 1].clone();
            Vectors.addScaled(
                    -(Double.isFinite(measured) ? movingAverage[i] : fittedDenominator[i]), first, root[i], 0, size);
        }
    }
}
