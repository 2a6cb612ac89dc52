package org.certune.emulator;

import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.numerics.PairRegression;

/**
 * Inputs that went on moving between their samples, as an analogue test signal does. Over a step such an input acts as
 * one held at u[k] + α·(u[k + 1] − u[k]), so an output answers a little within its row. The dynamics are learnt from
 * those held values. A controller's output is held, so in a loop they get it as it is, and stay causal.
 *
 * @param shares α for each signal; 0 for all but such inputs
 */
public record InputRamps(double[] shares) {
    private static final int MOST_ROWS = 100_000;
    private static final int BISECTIONS = 40;

    /** The most of the response after one row that may come within the row. The inverse of a controller has it all there. */
    private static final double LARGEST = 1.0 / 3;

    /** None for a log that says it was under control. */
    static InputRamps of(Log log) {
        Signals signals = log.signals();
        double[] shares = new double[signals.count()];
        for (int input = 0; input < signals.inputs().size() && log.operation().isEmpty(); input++) {
            int signal = signals.ofInput(input);
            shares[signal] = IntStream.range(0, signals.outputs().size())
                    .mapToDouble(output -> share(PairRegression.of(log.runs(), output, signal, MOST_ROWS)))
                    .max()
                    .orElse(0);
        }
        return new InputRamps(shares);
    }

    /**
     * The α for which α + (1 − α)·q is a factor of the numerator. Feedback also ties an input to the output in its row,
     * but against the plant's sign, so the response must set off the way that it goes on and ends.
     */
    private static double share(PairRegression regression) {
        double[] response = regression.stepResponse();
        double first = response[0] / response[1];
        if (!(regression.presentMatters()
                && first > 0
                && first < LARGEST
                && response[response.length - 1] / response[0] > 1)) {
            return 0;
        }
        double[] numerator = regression.numerator();
        double inside = 0;
        double outside = -2 * first / (1 - first);
        if (!(valueAt(numerator, outside) / numerator[0] < 0)) {
            return 0;
        }
        for (int i = 0; i < BISECTIONS; i++) {
            double middle = (inside + outside) / 2;
            if (valueAt(numerator, middle) / numerator[0] > 0) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside / (inside - 1);
    }

    private static double valueAt(double[] polynomial, double q) {
        double value = 0;
        for (int power = polynomial.length - 1; power >= 0; power--) {
            value = value * q + polynomial[power];
        }
        return value;
    }

    List<double[][]> held(List<double[][]> runs) {
        return runs.stream().map(this::held).toList();
    }

    /** One run, {@code [signal][row]}, with the held values that act as its inputs did. */
    double[][] held(double[][] run) {
        double[][] held = run.clone();
        for (int signal = 0; signal < shares.length; signal++) {
            if (shares[signal] > 0) {
                held[signal] = run[signal].clone();
                for (int row = 0; row + 1 < run[signal].length; row++) {
                    double move = run[signal][row + 1] - run[signal][row];
                    held[signal][row] += Double.isNaN(move) ? 0 : shares[signal] * move;
                }
            }
        }
        return held;
    }
}
