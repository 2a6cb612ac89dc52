package org.certune.emulator.check;

import java.util.HashMap;
import java.util.Map;
import org.certune.emulator.learn.CandidateModel;
import org.certune.emulator.model.OutputModel;
import org.certune.emulator.model.PlantModel;
import org.certune.systems.series.Series;
import org.certune.validation.Backtest;

/** The rows of a long log to which the final weights are fitted. They are more than the models were chosen on. */
public final class LongRecord {
    private static final int MOST_WINDOWS = 60;

    private final Series series;

    /** Such a fit is slow, so each is made once. */
    private final Map<CandidateModel, OutputModel> fits = new HashMap<>();

    public LongRecord(Series series) {
        this.series = series;
    }

    public OutputModel fit(CandidateModel candidate) {
        return fits.computeIfAbsent(candidate, key -> key.refit().apply(series));
    }

    /** The free-run error over these rows of the mean of each committee's best, as fitted to them. */
    double meanError(Folds folds, int output) {
        PlantModel means = folds.best().plant(member -> fit(member.candidate())).certain();
        return Folds.error(
                new Backtest(series, 0, series.rows(), Backtest.RECORD_HISTORY, means.settling(), MOST_WINDOWS)
                        .predict(means, folds.horizon(), Backtest.Kind.SINGLE)
                        .get(output));
    }
}
