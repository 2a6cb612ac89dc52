package org.certune.linear;

import java.util.Arrays;
import java.util.List;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;

/** A batch of drawn linear plants, which first follows a history if there is one. */
final class LinearPaths implements SamplePaths {
    private final Signals signals;
    private final double[] centres;
    private final double[][] rest;
    private final double[][] history;
    private final List<OutputLanes> outputs;

    /** The factor on each signal's distance from rest, {@code [signal][lane]}; 1 but for inputs. */
    private final double[][] gains;

    /** Each signal's distance from its centre as the plant feels it, {@code [signal][lag][lane]}. */
    private final double[][][] past;

    private int row;

    LinearPaths(LinearEmulator plant, PathStart start, double gainError, double[][] history) {
        this.history = history;
        signals = plant.signals();
        centres = plant.outputs().get(0).centres();
        rest = Columns.copy(start.rest());
        gains = new double[signals.count()][start.lanes()];
        past = new double[signals.count()][plant.depth()][];
        for (int s = 0; s < past.length; s++) {
            int signal = s;
            double error = s >= signals.ofInput(0) && s < signals.ofDisturbance(0) ? gainError : 0;
            Arrays.setAll(
                    gains[s], lane -> Math.exp(error * start.random().get(lane).nextGaussian()));
            Arrays.setAll(past[s], lag -> Tabulate.values(start.lanes(), lane -> rest[signal][lane] - centres[signal]));
        }
        outputs = Tabulate.list(plant.outputs(), model -> new OutputLanes(model, start, past, history[0].length));
        outputs.forEach(OutputLanes::sense);
    }

    @Override
    public void read(double[][] readings) {
        for (int output = 0; output < outputs.size(); output++) {
            uncentre(past[output][0], output, readings);
        }
    }

    @Override
    public void readTrue(double[][] values) {
        for (int output = 0; output < outputs.size(); output++) {
            uncentre(outputs.get(output).expected(), output, values);
        }
    }

    private void uncentre(double[] values, int output, double[][] into) {
        for (int lane = 0; lane < values.length; lane++) {
            into[output][lane] = values[lane] + centres[output];
        }
    }

    @Override
    public void advance(double[][] inputs, double[][] disturbances) {
        for (int signal = outputs.size(); signal < past.length; signal++) {
            double[] given = signal < signals.ofDisturbance(0)
                    ? inputs[signal - outputs.size()]
                    : disturbances[signal - signals.ofDisturbance(0)];
            double[] now = past[signal][0];
            for (int lane = 0; lane < now.length; lane++) {
                now[lane] = felt(signal, lane, given[lane]);
            }
        }
        for (int output = 0; output < outputs.size() && row < history[0].length; output++) {
            outputs.get(output).correct(row, history[output][row] - centres[output]);
        }
        outputs.forEach(OutputLanes::advance);
        for (double[][] lags : past) {
            double[] oldest = lags[lags.length - 1];
            System.arraycopy(lags, 0, lags, 1, lags.length - 1);
            lags[0] = oldest;
        }
        outputs.forEach(OutputLanes::sense);
        row++;
    }

    private double felt(int signal, int lane, double value) {
        return value + (gains[signal][lane] - 1) * (value - rest[signal][lane]) - centres[signal];
    }

    @Override
    public LocalModel linearize(int lane, double[] point) {
        LocalModel local =
                new LocalModel(new double[outputs.size()], new double[outputs.size()][past.length][past[0].length]);
        for (int output = 0; output < outputs.size(); output++) {
            OutputLanes drawn = outputs.get(output);
            local.next()[output] = centres[output] + drawn.weights[0][lane];
            for (int r = 0; r < drawn.regressors.length; r++) {
                int signal = drawn.regressors[r].signal();
                double weight = drawn.weights[1 + r][lane];
                local.next()[output] += weight * felt(signal, lane, point[signal]);
                local.slopes()[output][signal][drawn.regressors[r].firstLag()] = weight * gains[signal][lane];
            }
        }
        return local;
    }
}
