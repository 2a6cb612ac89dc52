package org.certune.linear;

import java.util.List;
import java.util.OptionalInt;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.Workers;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.EmulatorLearner;
import org.certune.core.plant.Log;
import org.certune.core.plant.Snapshot;
import org.certune.numerics.Statistics;
import org.certune.systems.identify.ArmaxModel;
import org.certune.systems.identify.GainByLevel;
import org.certune.systems.identify.Identification;
import org.certune.systems.series.Series;

/** Fits an {@link ArmaxModel} to each output. Its components are the study's options. */
public record LinearLearner(
        @Help(
                "The order: how many of its own past values each output depends on. It is chosen from the log if left out.")
        OptionalInt lags,

        @Help("How far the plant's gain may differ from the log's, as a relative standard deviation.") @Default("0.04")
        double gainError)
        implements EmulatorLearner {

    /** Nine in ten drawn gains lie within this many deviations, which must reach the gain at every logged level. */
    private static final double NINE_IN_TEN = 1.645;

    public LinearLearner {
        InputException.require(
                lags.stream().allMatch(order -> order >= 1 && order <= Identification.HIGHEST_ORDER),
                "lags",
                "must be from 1 to " + Identification.HIGHEST_ORDER + "; leave it out to have it chosen from the log");
        InputException.require(gainError >= 0 && gainError <= 1, "gainError", "must be from 0 to 1; 0.1 means 10%");
    }

    @Override
    public Emulator fit(Log log, Workers workers, Progress progress) {
        Series series = Series.of(log);
        int outputs = log.signals().outputs().size();
        progress.advance("fitting the emulator", 0, 1);
        List<ArmaxModel> models = workers.map(outputs, output -> Identification.of(series, output, outputs, lags));
        progress.advance("fitting the emulator", 1, 1);
        double departure = Statistics.max(models, model -> GainByLevel.largestDeparture(model, series, outputs));
        return new LinearEmulator(
                log.signals(), log.period(), models, Math.hypot(gainError, Math.log1p(departure) / NINE_IN_TEN));
    }

    @Override
    public Emulator restore(Snapshot.Reader snapshot) {
        return snapshot.read(LinearEmulator.VERSION, LinearEmulator.class);
    }
}
