package org.certune.emulator.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.certune.emulator.model.EarlierMotion.Past;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.systems.series.Series;
import org.jspecify.annotations.Nullable;

/**
 * One model's filter over a forecast's history.
 *
 * @param first absent where the filter starts from the first reading alone
 * @param cost minus the log probability of the history and its past, but for a constant; infinite without a first state
 */
record HistoryFilter(Series history, @Nullable FirstState first, Filtered pass, double cost) {
    /** In standard deviations of an innovation. */
    private static final double OUTLIER = 6;

    private static final int NEIGHBOURS = 2;

    /** What a history must give another past over ordinary motion, which a 90% band may leave out only below a tenth. */
    private static final double ODDS_OF_OTHER_PAST = 9;

    /** The same for a spike in the first row, which has no prediction to be tested against. */
    private static final double ODDS_OF_SPIKE = 100;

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
        OutputFit fit = model.fit();
        var logged = new LoggedRegressors(
                history, fit.structure().output(), plant.baseline().regressors(fit.structure()));
        Transition transition = model.transition(plant.baseline());
        if (history.rows() >= plant.reach() || plant.memory() == 1 || isConstant(history)) {
            return from(null, 0, logged, transition, fit);
        }
        var motion = new EarlierMotion(transition, fit.noise(), history);
        List<HistoryFilter> filters = new ArrayList<>();
        for (Past past : Past.values()) {
            for (boolean spike : new boolean[] {false, true}) {
                double price =
                        (past == Past.MOVED ? 0 : Math.log(ODDS_OF_OTHER_PAST)) + (spike ? Math.log(ODDS_OF_SPIKE) : 0);
                filters.add(from(motion.firstState(past, spike).orElse(null), price, logged, transition, fit));
            }
        }
        return Collections.min(filters, Comparator.comparingDouble(HistoryFilter::cost));
    }

    private static boolean isConstant(Series history) {
        return IntStream.range(0, history.signals())
                .allMatch(signal -> Statistics.range(history.filled(signal), 0, history.rows()) == 0);
    }

    private static HistoryFilter from(
            @Nullable FirstState first, double price, LoggedRegressors logged, Transition transition, OutputFit fit) {
        Filtered pass = Filtered.of(logged, transition, fit.noise(), fit.step(), first);
        return new HistoryFilter(
                logged.series(),
                first,
                pass,
                first == null ? Double.POSITIVE_INFINITY : price + first.cost() + pass.cost(logged));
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
