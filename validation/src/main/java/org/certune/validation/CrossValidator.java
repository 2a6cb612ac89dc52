package org.certune.validation;

import java.util.List;
import org.certune.core.Progress;
import org.certune.core.Workers;
import org.certune.core.plant.CrossValidated;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.EmulatorLearner;
import org.certune.core.plant.Log;
import org.certune.core.plant.Predictor;
import org.certune.systems.series.Series;

/**
 * Predicts each block of a log by the fit that left it out.
 *
 * @param memory how many rows of history the fits need
 */
public record CrossValidator(Blocks blocks, int memory, List<? extends Predictor> fits, Workers workers) {
    private static final int MOST_ROWS = 10_000;

    /**
     * An integrator never forgets an error, so each free run is in effect one draw. On five of them the true model's
     * band covers under 75% in one log of ten, and so the log is cut into this many.
     */
    private static final int INTEGRATOR_RUNS = 20;

    /** For any emulator, by learning it afresh from the log without each block. */
    static CrossValidated.Result run(EmulatorLearner learner, Emulator whole, Series series, Workers workers) {
        Blocks blocks = new Blocks(series.mostActive(MOST_ROWS));
        List<Emulator> fits = workers.map(Blocks.COUNT, block -> {
            Series training = blocks.training(block);
            return training.samples() == 0
                    ? whole
                    : learner.fit(new Log(whole.signals(), whole.period(), training.runs()), workers, Progress.SILENT);
        });
        int longest = CoveredEmulator.integrating(whole, series).isEmpty()
                ? CrossValidated.Result.UNLIMITED
                : Math.max(Blocks.SHORTEST_HORIZON, blocks.series().rows() / INTEGRATOR_RUNS);
        return new CrossValidator(blocks, whole.memory(), fits, workers).validate(longest);
    }

    private CrossValidated.Result validate(int longest) {
        int horizon = longest;
        List<Predictions> free = predict(horizon, Backtest.Kind.FREE);
        while (blocks.outgrown(free) && blocks.longestRun(horizon, memory) > Blocks.SHORTEST_HORIZON) {
            horizon = (blocks.longestRun(horizon, memory) + 1) / 2;
            free = predict(horizon, Backtest.Kind.FREE);
        }
        return result(horizon, free);
    }

    /** With free runs of at most {@code horizon} steps. */
    public CrossValidated.Result result(int horizon) {
        return result(horizon, predict(horizon, Backtest.Kind.FREE));
    }

    private CrossValidated.Result result(int horizon, List<Predictions> free) {
        return new CrossValidated.Result(
                horizon,
                Backtest.validations(
                        fits.get(0).signals(),
                        blocks.series(),
                        predict(horizon, Backtest.Kind.ONE_STEP),
                        free,
                        blocks.longestRun(horizon, memory)));
    }

    private List<Predictions> predict(int horizon, Backtest.Kind kind) {
        return Backtest.byOutput(
                workers.map(
                        Blocks.COUNT, block -> blocks.backtest(block, memory).predict(fits.get(block), horizon, kind)),
                fits.get(0).signals().outputs().size());
    }
}
