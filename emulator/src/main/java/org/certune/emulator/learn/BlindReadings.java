package org.certune.emulator.learn;

import java.util.Optional;
import org.certune.emulator.model.Filtered;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/**
 * For one dead time after a run starts on the move, the readings answer inputs that the run lacks. A model with that dead
 * time pays for its doubt about each of them, and would lose to a slow lag that has none. So no model is judged on them.
 */
final class BlindReadings {
    /** The share of a reading's variance below which the doubt about earlier inputs hardly counts. */
    private static final double SLIGHT = 0.05;

    private BlindReadings() {}

    /** The fitter without those of the model's dead time, unless their shares of doubt sum to no more than {@code bearable}. */
    static Optional<StateFitter> leftOut(StateFitter fitter, StateModel model, int signal, double bearable) {
        Series series = fitter.series();
        int reach = model.delay(signal);
        Filtered pass = fitter.problem(model.structure()).filter(model);
        double[] doubts = Tabulate.values(series.rows(), row -> {
            double share = pass.inputVariances()[row] / pass.variances()[row];
            return series.age(row) <= reach && series.informs(fitter.output(), row) && share > SLIGHT ? share : 0;
        });
        return Statistics.sum(doubts.length, row -> doubts[row]) > bearable
                ? Optional.of(fitter.on(series.withoutReadings(fitter.output(), row -> row > 0 && doubts[row - 1] > 0)))
                : Optional.empty();
    }
}
