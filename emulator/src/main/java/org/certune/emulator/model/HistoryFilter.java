package org.certune.emulator.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.certune.emulator.model.EarlierMotion.Past;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;
import org.jspecify.annotations.Nullable;

/**
 * One model's filter over a forecast's history.
 *
 * @param first absent where the filter starts from the first reading alone
 * @param cost minus the log likelihood of the history, but for a constant; infinite without a first state
 */
record HistoryFilter(Series history, @Nullable FirstState first, Filtered pass, double cost) {
    /** In standard deviations of an innovation. */
    private static final double OUTLIER = 6;

    private static final int NEIGHBOURS = 2;

    /** From the likeliest past, and without the spikes. */
    static HistoryFilter of(PlantModel plant, OutputModel model, Series history) {
        HistoryFilter found = likeliest(plant, model, history);
        int output = model.fit().structure().output();
        IntPredicate spike = at -> found.isSpike(history.filled(output), at);
        return IntStream.range(0, history.rows()).anyMatch(spike)
                ? likeliest(plant, model, history.withoutReadings(output, spike))
                : found;
    }

    /** A long history forgets its start, a plant with no memory has no past, and one in which nothing changes is at rest. */
    private static HistoryFilter likeliest(PlantModel plant, OutputModel model, Series history) {
        if (history.rows() >= plant.reach() || plant.memory() == 1 || isConstant(history)) {
            return from(null, plant, model, history);
        }
        var motion = new EarlierMotion(
                model.transition(plant.baseline()), model.fit().noise(), history);
        Past[] pasts = Past.values();
        List<HistoryFilter> filters = Tabulate.list(
                pasts.length, i -> from(motion.firstState(pasts[i]).orElse(null), plant, model, history));
        return filters.get(Statistics.argMin(pasts.length, i -> filters.get(i).cost + Math.log(pasts[i].odds)));
    }

    private static boolean isConstant(Series history) {
        return IntStream.range(0, history.signals())
                .allMatch(signal -> Statistics.range(history.filled(signal), 0, history.rows()) == 0);
    }

    private static HistoryFilter from(@Nullable FirstState first, PlantModel plant, OutputModel model, Series history) {
        OutputFit fit = model.fit();
        var logged = new LoggedRegressors(
                history, fit.structure().output(), plant.baseline().regressors(fit.structure()));
        Filtered pass = Filtered.of(logged, model.transition(plant.baseline()), fit.noise(), fit.step(), first);
        return new HistoryFilter(
                history, first, pass, first == null ? Double.POSITIVE_INFINITY : first.cost() + pass.cost(logged));
    }

    /**
     * Whether a reading is far from both its prediction and its neighbours' median, as one after a step or a load is not.
     * A filter that trusts its model would carry a spike in its state for hundreds of rows.
     */
    private boolean isSpike(double[] readings, int at) {
        int reach = Math.min(NEIGHBOURS, Math.min(at, readings.length - 1 - at));
        if (reach == 0) {
            return false;
        }
        double limit = OUTLIER * Math.sqrt(pass.variances()[at - 1]);
        double median = Quantiles.of(Arrays.copyOfRange(readings, at - reach, at + reach + 1))
                .median();
        return Math.abs(pass.innovations()[at - 1]) > limit && Math.abs(readings[at] - median) > limit;
    }
}
