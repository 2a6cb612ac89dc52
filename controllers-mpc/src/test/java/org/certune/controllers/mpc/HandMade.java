package org.certune.controllers.mpc;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;

/** Dynamics from formulas of the regressors, with slopes by central differences; {@code unit} sizes the first regressor. */
record HandMade(
        Signals signals,
        double period,
        List<Regressor> regressors,
        List<ToDoubleFunction<double[]>> formulas,
        double unit)
        implements Dynamics {
    private static final double NUDGE = 1e-5;

    /** The example of Paulson, Shao and Mesbah, with x1 in units of 1 / {@code unit}. */
    static HandMade doubleIntegrator(double unit) {
        return new HandMade(
                new Signals(List.of("x1", "x2"), List.of("u"), List.of()),
                1,
                present(3),
                List.of(z -> unit * position(z[0] / unit, z[1], z[2]), z -> z[1] + z[2]),
                unit);
    }

    private static double position(double x1, double x2, double u) {
        double nonlinear =
                1 - Math.cos(1.6 * x1 / Math.PI) + Math.sin(1.3 * x2 / Math.PI) - Math.sin(0.7 * x1 * x2 / Math.PI);
        return x1 + x2 + u + nonlinear / 2;
    }

    /** y' as a formula of y and u. */
    static HandMade firstOrder(ToDoubleFunction<double[]> formula) {
        return new HandMade(new Signals(List.of("y"), List.of("u"), List.of()), 2, present(2), List.of(formula), 1);
    }

    /** Two inputs and a disturbance act on two outputs through lags and averages. */
    static HandMade lagged() {
        return new HandMade(
                new Signals(List.of("a", "b"), List.of("u", "v"), List.of("d")),
                1,
                List.of(
                        new Regressor(0, 0, 0),
                        new Regressor(0, 1, 3),
                        new Regressor(1, 1, 1),
                        new Regressor(2, 0, 1),
                        new Regressor(3, 0, 0),
                        new Regressor(3, 2, 4),
                        new Regressor(4, 0, 2)),
                List.of(
                        z -> 0.7 * z[0] + 0.1 * z[1] + 0.1 * z[2] + Math.tanh(z[3]) + 0.2 * z[5] + 0.3 * z[6],
                        z -> 0.6 * z[2] + 0.1 * Math.sin(z[0]) - 0.2 * z[3] + 0.5 * z[4]),
                1);
    }

    private static List<Regressor> present(int signals) {
        return IntStream.range(0, signals)
                .mapToObj(signal -> new Regressor(signal, 0, 0))
                .toList();
    }

    /** Appends the next outputs to a record of {@code [time][signal]}, whose first row has held for ever. */
    void advance(List<double[]> past) {
        int now = past.size() - 1;
        double[] point = regressors.stream()
                .mapToDouble(regressor -> IntStream.rangeClosed(regressor.firstLag(), regressor.lastLag())
                        .mapToDouble(lag -> past.get(Math.max(0, now - lag))[regressor.signal()])
                        .average()
                        .orElseThrow())
                .toArray();
        double[] next = past.get(now).clone();
        for (int output = 0; output < formulas.size(); output++) {
            next[output] = formulas.get(output).applyAsDouble(point);
        }
        past.add(next);
    }

    @Override
    public MeanFunction mean() {
        return (output, points, lanes, next, slopes) -> IntStream.range(0, lanes)
                .forEach(lane -> {
                    ToDoubleFunction<double[]> formula = formulas.get(output);
                    double[] point = Arrays.stream(points)
                            .mapToDouble(values -> values[lane])
                            .toArray();
                    next[lane] = formula.applyAsDouble(point);
                    for (int i = 0; i < point.length; i++) {
                        double[] nudged = point.clone();
                        double nudge = NUDGE * (i == 0 ? unit + Math.abs(point[i]) : 1);
                        nudged[i] = point[i] + nudge;
                        double above = formula.applyAsDouble(nudged);
                        nudged[i] = point[i] - nudge;
                        slopes[i][lane] = (above - formula.applyAsDouble(nudged)) / (2 * nudge);
                    }
                });
    }

    @Override
    public SamplePaths paths(PathStart start) {
        throw new UnsupportedOperationException();
    }
}
