package org.certune.emulator.check;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.Workers;
import org.certune.core.plant.Validation;
import org.certune.emulator.learn.Finalist;
import org.certune.emulator.model.OutputModel;
import org.certune.emulator.model.PlantModel;
import org.certune.emulator.model.Series;

/** Leaves out each block of a log in turn, to choose among each output's finalists and to calibrate the winner. */
public final class CrossValidation {
    /** The horizon of a plant whose free runs stay meaningful however long they are. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    private static final int FOLDS = 5;
    private static final int WINDOWS_PER_FOLD = 12;
    private static final int LEAD_IN = 20;
    private static final int SHORTEST_HORIZON = 4;
    /** A rival must bring the error down to this share of the first finalist's. */
    private static final double CLEARLY_BETTER = 0.95;
    /** Held-out errors are few and correlated, so coverage a little under 90% is no sign of a fault. */
    private static final double ENOUGH_COVERAGE = 0.87;

    private static final double MOST_WIDENING = 6;
    private static final int WIDENINGS = 4;

    private final Series series;
    private final PlantModel plant;
    private final List<List<Finalist>> finalists;
    private final Workers workers;
    /** {@code [fold][output][finalist]}. */
    private final List<List<List<OutputModel>>> refits;

    private final int[] chosen;
    private final double[] widenings;
    private int horizon = UNLIMITED;

    /**
     * The calibrated plant and how it fared.
     *
     * @param horizon how long a free run says anything, or {@link #UNLIMITED}
     * @param relativeErrors each output's free-run error, as a share of what no model at all achieves
     */
    public record Result(PlantModel plant, int horizon, List<Validation> validation, double[] relativeErrors) {}

    /** {@code plant} gives all but the outputs' models, which come from {@code finalists}. */
    public CrossValidation(Series series, PlantModel plant, List<List<Finalist>> finalists, Workers workers) {
        this.series = series;
        this.plant = plant;
        this.finalists = finalists;
        this.workers = workers;
        refits = workers.map(FOLDS, this::refit);
        chosen = new int[finalists.size()];
        widenings = DoubleStream.generate(() -> 1).limit(chosen.length).toArray();
    }

    private List<List<OutputModel>> refit(int fold) {
        Backtest block = block(fold);
        Series rest = series.keeping(row -> row < block.from() || row >= block.to());
        Series training = rest.rows() > 0 ? rest : series;
        return finalists.stream()
                .map(rivals -> rivals.stream()
                        .map(finalist -> finalist.refit().apply(training))
                        .toList())
                .toList();
    }

    private Backtest block(int fold) {
        return new Backtest(
                series, series.rows() * fold / FOLDS, series.rows() * (fold + 1) / FOLDS, LEAD_IN, WINDOWS_PER_FOLD);
    }

    /** Runs once. Only the outputs that {@code adjustable} accepts are widened. */
    public Result run(IntPredicate adjustable) {
        List<Predictions> free = calibrate(choose(shortenHorizon()), adjustable);
        PlantModel whole = assemble(j -> finalists.get(j).get(chosen[j]).model());
        double[] relativeErrors = IntStream.range(0, chosen.length)
                .mapToDouble(j -> free.get(j).relativeError(series.summary(j).mean()))
                .toArray();
        return new Result(
                whole,
                horizon,
                Backtest.validations(plant.signals(), predict(false), free, longestRun()),
                relativeErrors);
    }

    /** An integrating or unstable plant is followed only until its band is as wide as the output's whole spread. */
    private List<Predictions> shortenHorizon() {
        List<Predictions> free = predict(true);
        while (outgrown(free) && longestRun() > SHORTEST_HORIZON) {
            horizon = (longestRun() + 1) / 2;
            free = predict(true);
        }
        return free;
    }

    private boolean outgrown(List<Predictions> free) {
        return IntStream.range(0, chosen.length)
                .anyMatch(j -> free.get(j).shareWiderThan(4 * series.summary(j).spread()) > 0.05);
    }

    private int longestRun() {
        return IntStream.range(0, FOLDS)
                .map(fold -> block(fold).longest(ofFold(fold), horizon))
                .max()
                .orElseThrow();
    }

    private List<Predictions> choose(List<Predictions> first) {
        List<Predictions> best = first;
        for (int output = 0; output < chosen.length; output++) {
            for (int rival = 1; rival < finalists.get(output).size(); rival++) {
                int holder = chosen[output];
                chosen[output] = rival;
                List<Predictions> free = predict(true);
                if (free.get(output).score().rmse()
                        < (holder == 0 ? CLEARLY_BETTER : 1)
                                * best.get(output).score().rmse()) {
                    best = free;
                } else {
                    chosen[output] = holder;
                }
            }
        }
        return best;
    }

    private List<Predictions> calibrate(List<Predictions> first, IntPredicate adjustable) {
        List<Predictions> free = first;
        for (int round = 0; round < WIDENINGS; round++) {
            double[] before = widenings.clone();
            for (int j = 0; j < widenings.length; j++) {
                double shortfall = free.get(j).shortfall();
                if (adjustable.test(j) && free.get(j).score().coverage() < ENOUGH_COVERAGE && shortfall > 1) {
                    widenings[j] = Math.min(MOST_WIDENING, widenings[j] * shortfall);
                }
            }
            if (Arrays.equals(before, widenings)) {
                break;
            }
            free = predict(true);
        }
        return free;
    }

    private List<Predictions> predict(boolean free) {
        return Backtest.byOutput(
                workers.map(FOLDS, fold -> block(fold).predict(ofFold(fold), horizon, free)), chosen.length);
    }

    private PlantModel ofFold(int fold) {
        return assemble(j -> refits.get(fold).get(j).get(chosen[j]));
    }

    private PlantModel assemble(IntFunction<OutputModel> models) {
        return plant.with(IntStream.range(0, chosen.length)
                .mapToObj(j -> models.apply(j).withWidening(widenings[j]))
                .toList());
    }
}
