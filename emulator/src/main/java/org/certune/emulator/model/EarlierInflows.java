package org.certune.emulator.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/**
 * How full a model's hidden vessels were when a history began. A vessel is at rest at its inflow, so its first state is the
 * value that its signal held before the history. A history that is shorter than the vessel's memory leaves that value a
 * part in the forecast, and its readings show it.
 */
record EarlierInflows(PlantModel plant, OutputModel model, Series history) {
    /** The signal's logged range is searched in this many steps, and then a step to either side of the best. */
    private static final int STEPS = 10;

    /** That value, by signal, for each vessel that still remembers it when the history ends. */
    Map<Integer, Double> likeliest() {
        Map<Integer, Double> found = new TreeMap<>();
        double[] earlier = Tabulate.values(history.signals(), signal -> history.filled(signal)[0]);
        for (Vessel vessel :
                Objects.requireNonNullElse(model.fit().coordinates().vessels(), List.<Vessel>of())) {
            Taps taps = vessel.taps();
            if (history.rows() < taps.delay() + taps.span(taps.count())) {
                earlier[taps.signal()] = likeliest(vessel, earlier);
                found.put(taps.signal(), earlier[taps.signal()]);
            }
        }
        return found;
    }

    /** The prior is Gaussian about the signal's first value, with the signal's own deviation. */
    private double likeliest(Vessel vessel, double[] others) {
        int signal = vessel.taps().signal();
        DoubleUnaryOperator cost = value -> {
            double[] earlier = others.clone();
            earlier[signal] = value;
            return cost(earlier) + Math.pow((value - others[signal]) / vessel.spread(), 2) / 2;
        };
        double low = plant.range().low()[signal];
        double step = (plant.range().high()[signal] - low) / STEPS;
        return least(cost, least(cost, low, step) - step, 2 * step / STEPS);
    }

    private static double least(DoubleUnaryOperator cost, double from, double step) {
        return from + step * Statistics.argMin(STEPS + 1, i -> cost.applyAsDouble(from + step * i));
    }

    private double cost(double[] earlier) {
        OutputFit fit = model.fit();
        LoggedRegressors logged = LoggedRegressors.after(
                earlier, history, fit.structure().output(), plant.baseline().regressors(fit.structure()));
        return Filtered.of(logged, model.transition(plant.baseline()), fit.noise(), fit.step())
                .cost(logged);
    }
}
