package org.certune.controllers.mpc;

import java.util.Arrays;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.Regressor;
import org.certune.numerics.Tabulate;

/** Runs a plan through the emulator's mean. */
final class MeanPredictor {
    private final Formulation formulation;
    private final MeanFunction mean;
    private final double[] point;
    /** The loads at the stage that is being predicted. */
    private final double[] loads;

    // The mean takes batches; these hold a batch of one.
    private final double[][] arguments;
    private final double[] next = new double[1];
    private final double[][] slopes;

    MeanPredictor(Formulation formulation, MeanFunction mean) {
        this.formulation = formulation;
        this.mean = mean;
        point = new double[formulation.regressors.length];
        loads = new double[formulation.noise.length];
        arguments = new double[point.length][1];
        slopes = new double[point.length][1];
    }

    /**
     * Replaces the readings just taken with estimates: each state moves from what the mean expected of the step that led
     * here by its gain times the error of that expectation. A missing reading leaves the expectation.
     */
    void estimate(Forecast forecast) {
        int now = formulation.now;
        gather(forecast, now - 1);
        for (OutputFilter filter : forecast.filters) {
            double[] line = forecast.timeline[filter.output];
            boolean measured = forecast.missed[filter.output] == 0;
            if (measured && filter.fixed && filter.gain[filter.values] == 0) {
                continue;
            }
            mean.evaluate(filter.output, arguments, 1, next, slopes);
            double load = forecast.loads[filter.output];
            filter.advance(slopes, next[0] + load - line[now - 1], measured);
            double error = measured ? line[now] - next[0] - load : 0;
            line[now] = measured ? line[now] - (1 - filter.gain[0]) * error : next[0] + load;
            for (int lag = 1; lag < filter.values; lag++) {
                line[now - lag] += filter.gain[lag] * error;
            }
            forecast.loads[filter.output] = filter.loadMemory * load + filter.gain[filter.values] * error;
        }
    }

    /** Makes the forecast one in which every signal stands still at {@code rest}, with the tangents and gains there. */
    void restAt(double[] rest, Forecast forecast) {
        Arrays.setAll(forecast.timeline, signal -> Tabulate.filled(forecast.timeline[signal].length, rest[signal]));
        gather(forecast, formulation.now);
        for (OutputFilter filter : forecast.filters) {
            evaluate(filter.output, forecast.tangents[0][filter.output]);
            filter.advance(slopes, 0, true);
            for (Tangent[] stage : forecast.tangents) {
                stage[filter.output].copy(forecast.tangents[0][filter.output]);
                stage[filter.output].value = rest[filter.output];
            }
        }
        Arrays.stream(forecast.setpoints).forEach(stage -> System.arraycopy(rest, 0, stage, 0, stage.length));
    }

    /** Fills in the outputs that are needed, and returns whether they are finite. */
    boolean predict(Forecast forecast) {
        return run(forecast, true);
    }

    /** Predicts along the tangents that the forecast already has, without the mean. */
    boolean extrapolate(Forecast forecast) {
        return run(forecast, false);
    }

    private boolean run(Forecast forecast, boolean exact) {
        System.arraycopy(forecast.loads, 0, loads, 0, loads.length);
        for (int stage = 0; stage < formulation.horizon; stage++) {
            int time = formulation.now + stage;
            gather(forecast, time);
            for (int output : formulation.needed[stage]) {
                Tangent tangent = forecast.tangents[stage][output];
                if (exact && !tangent.touches(point)) {
                    evaluate(output, tangent);
                }
                double value = tangent.at(point) + loads[output];
                if (!Double.isFinite(value)) {
                    return false;
                }
                forecast.timeline[output][time + 1] = value;
            }
            for (OutputFilter filter : forecast.filters) {
                loads[filter.output] *= filter.loadMemory;
            }
        }
        return true;
    }

    private void evaluate(int output, Tangent tangent) {
        mean.evaluate(output, arguments, 1, next, slopes);
        tangent.value = next[0];
        for (int i = 0; i < point.length; i++) {
            tangent.point[i] = point[i];
            tangent.slopes[i] = slopes[i][0];
        }
    }

    private void gather(Forecast forecast, int time) {
        for (int i = 0; i < point.length; i++) {
            Regressor regressor = formulation.regressors[i];
            double[] line = forecast.timeline[regressor.signal()];
            double sum = line[time - regressor.firstLag()];
            for (int lag = regressor.firstLag() + 1; lag <= regressor.lastLag(); lag++) {
                sum += line[time - lag];
            }
            point[i] = regressor.width() == 1 ? sum : sum / regressor.width();
            arguments[i][0] = point[i];
        }
    }
}
