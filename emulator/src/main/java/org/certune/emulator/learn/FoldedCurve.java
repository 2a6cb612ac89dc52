package org.certune.emulator.learn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.Workers;
import org.certune.emulator.model.Structure;
import org.certune.numerics.Statistics;
import org.certune.systems.series.Series;

/**
 * A hidden state of which the output is nearly a function, and not a monotone one. A linear fit can be blind to such a
 * plant, so states are tried on a grid, and judged by the output's variance within bins of the state.
 *
 * @param explained the share of the output's variance that lies between the bins
 * @param fold the lesser of the curve's total rise and its total fall, as a share of both; 0 for a monotone curve
 */
record FoldedCurve(HiddenState state, int delay, double explained, double fold) {
    private static final int BINS = 16;
    private static final double[] DAMPINGS = {0.1, 0.3, 0.8};

    /** Noise in the bins' means gives a monotone curve a fold of a few hundredths. */
    private static final double LEAST_FOLD = 0.1;

    /** The best on the grid, if it is folded. */
    static Optional<FoldedCurve> find(StateFitter fitter, Structure linear, Workers workers) {
        List<HiddenState> states = grid(Math.min(fitter.series().longestRun() / 8.0, HiddenState.LONGEST_LAG));
        return workers.map(states.size(), i -> best(fitter, linear, states.get(i))).stream()
                .flatMap(Optional::stream)
                .max(Comparator.comparingDouble(FoldedCurve::explained))
                .filter(curve -> curve.fold() > LEAST_FOLD);
    }

    private static List<HiddenState> grid(double longest) {
        List<HiddenState> states = new ArrayList<>();
        for (double lag = 0.5; lag <= longest; lag *= 2) {
            states.add(new HiddenState(lag, 0, 1));
            for (double period = 4; period <= 2 * longest; period *= 1.25) {
                for (double damping : DAMPINGS) {
                    states.add(new HiddenState(lag, period, damping));
                }
            }
        }
        return states;
    }

    /** Over the inputs, at short dead times and at the linear model's. */
    private static Optional<FoldedCurve> best(StateFitter fitter, Structure linear, HiddenState state) {
        Series series = fitter.series();
        return linear.taps().stream()
                .filter(taps -> !fitter.isOutput(taps.signal()))
                .flatMap(taps -> {
                    double[] values = state.of(series.filled(taps.signal()), row -> series.age(row) == 0);
                    return IntStream.of(0, 1, 3, 6, taps.delay())
                            .distinct()
                            .mapToObj(delay -> of(series, fitter.output(), state, values, delay));
                })
                .max(Comparator.comparingDouble(FoldedCurve::explained));
    }

    private static FoldedCurve of(Series series, int output, HiddenState state, double[] values, int delay) {
        var range = Statistics.summary(values);
        Series.Summary summary = series.summary(output);
        double[] readings = series.filled(output);
        double[] sums = new double[BINS];
        int[] counts = new int[BINS];
        double squares = Double.MIN_NORMAL;
        for (int row = 0; row < values.length; row++) {
            double value = values[row - Math.min(1 + delay, series.age(row))];
            int bin = Math.min(BINS - 1, (int) (BINS * (value - range.getMin()) / (range.getMax() - range.getMin())));
            double reading = readings[row] - summary.mean();
            sums[bin] += reading;
            counts[bin]++;
            squares += reading * reading;
        }
        double between = 0;
        double[] riseAndFall = {Double.MIN_NORMAL, 0};
        double last = Double.NaN;
        for (int bin = 0; bin < BINS; bin++) {
            if (counts[bin] > 0) {
                double mean = sums[bin] / counts[bin];
                between += mean * sums[bin];
                riseAndFall[mean > last ? 0 : 1] += Double.isNaN(last) ? 0 : Math.abs(mean - last);
                last = mean;
            }
        }
        return new FoldedCurve(
                state,
                delay,
                between / squares,
                Math.min(riseAndFall[0], riseAndFall[1]) / (riseAndFall[0] + riseAndFall[1]));
    }
}
