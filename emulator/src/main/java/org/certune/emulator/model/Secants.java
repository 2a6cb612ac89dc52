package org.certune.emulator.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.certune.core.plant.Regressor;

/** Linearises one output of one sampled plant. */
final class Secants {
    /** Each argument moves this share of its signal's logged range to either side: less than a signal moves in a step. */
    static final double REACH = 1e-4;

    private Secants() {}

    /** Adds the slopes by signal and lag at a resting {@code point}, and returns the next value there. */
    static double linearize(
            Transition transition,
            ToDoubleFunction<double[]> learnt,
            DataRange range,
            double[] point,
            double[][] slopes) {
        List<Regressor> regressors = transition.regressors();
        double[] arguments = transition.arguments;
        Arrays.setAll(arguments, r -> point[regressors.get(r).signal()]);
        for (int r = 0; r < arguments.length; r++) {
            Regressor regressor = regressors.get(r);
            int signal = regressor.signal();
            double reach = REACH * (range.high()[signal] - range.low()[signal]);
            arguments[r] = point[signal] + reach;
            double above = value(transition, learnt);
            arguments[r] = point[signal] - reach;
            double below = value(transition, learnt);
            arguments[r] = point[signal];
            for (int lag = regressor.firstLag(); lag <= regressor.lastLag() && reach > 0; lag++) {
                slopes[signal][lag] += (above - below) / (2 * reach * regressor.width());
            }
        }
        return value(transition, learnt);
    }

    private static double value(Transition transition, ToDoubleFunction<double[]> learnt) {
        double baseline = transition.baseline();
        return baseline + learnt.applyAsDouble(transition.point);
    }
}
