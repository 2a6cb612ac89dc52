package org.certune.engine.fit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.Signals;

/**
 * The emulator's mean near a point: x[k+1] = a·x[k] + b·u[k] and y[k] = c·x[k] + d·u[k], in departures from that point.
 *
 * @param inputs the plant's inputs, then its measured disturbances
 */
public record StateSpace(
        double period,
        List<String> outputs,
        List<String> inputs,
        Map<String, Double> point,
        double[][] a,
        double[][] b,
        double[][] c,
        double[][] d) {
    static final int MOST_STATES = 1000;

    /** The mean of {@code dynamics} where every signal has stood still at {@code point}. */
    static LocalModel meanAt(Dynamics dynamics, double[] point) {
        List<Regressor> regressors = dynamics.regressors();
        double[][] arguments = regressors.stream()
                .map(regressor -> new double[] {point[regressor.signal()]})
                .toArray(double[][]::new);
        int outputs = dynamics.signals().outputs().size();
        LocalModel model = new LocalModel(new double[outputs], new double[outputs][point.length][dynamics.depth()]);
        MeanFunction mean = dynamics.mean();
        for (int output = 0; output < outputs; output++) {
            double[] next = new double[1];
            double[][] slopes = new double[arguments.length][1];
            mean.evaluate(output, arguments, 1, next, slopes);
            model.next()[output] = next[0];
            for (int r = 0; r < slopes.length; r++) {
                Regressor regressor = regressors.get(r);
                for (int lag = regressor.firstLag(); lag <= regressor.lastLag(); lag++) {
                    model.slopes()[output][regressor.signal()][lag] += slopes[r][0] / regressor.width();
                }
            }
        }
        return model;
    }

    /**
     * The observer form: each output heads a chain of states, in which state i holds what the past adds to that output
     * i steps on. Empty past {@link #MOST_STATES}.
     */
    static Optional<StateSpace> of(LocalModel model, Signals signals, double period, Map<String, Double> point) {
        int outputs = signals.outputs().size();
        int[] heads = new int[outputs + 1];
        for (int output = 0; output < outputs; output++) {
            heads[output + 1] = heads[output] + depth(model.slopes()[output]);
        }
        int states = heads[outputs];
        if (states > MOST_STATES) {
            return Optional.empty();
        }
        List<String> inputs = signals.all().subList(outputs, signals.count());
        double[][] a = new double[states][states];
        double[][] b = new double[states][inputs.size()];
        double[][] c = new double[outputs][states];
        for (int output = 0; output < outputs; output++) {
            c[output][heads[output]] = 1;
            for (int state = heads[output], lag = 0; state < heads[output + 1]; state++, lag++) {
                if (lag > 0) {
                    a[state - 1][state] = 1;
                }
                for (int signal = 0; signal < outputs; signal++) {
                    a[state][heads[signal]] = model.slopes()[output][signal][lag];
                }
                for (int input = 0; input < inputs.size(); input++) {
                    b[state][input] = model.slopes()[output][outputs + input][lag];
                }
            }
        }
        return Optional.of(
                new StateSpace(period, signals.outputs(), inputs, point, a, b, c, new double[outputs][inputs.size()]));
    }

    private static int depth(double[][] slopes) {
        return 1
                + Stream.of(slopes)
                        .flatMapToInt(lags -> IntStream.range(0, lags.length).filter(lag -> lags[lag] != 0))
                        .max()
                        .orElse(0);
    }
}
