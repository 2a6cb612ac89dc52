package org.certune.emulator.learn;

import static org.certune.emulator.learn.StateFitter.TRIAL_ROUNDS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.certune.core.Workers;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;

/** Finds the best linear model of each order for one output, until higher orders stop gaining. */
final class StructureSearch {
    private static final int HIGHEST_ORDER = 16;
    private static final int ROWS_PER_ORDER = 15;

    /** Up to this order a plant may well be a chain of lags, with no zeros. */
    private static final int LONGEST_CHAIN = 4;

    /** How many orders beyond the end of the search are tried in one step. */
    private static final int LEAP = 4;

    /** In steps. */
    private static final int SHORT_LAG = 3;

    private static final double[] PROCESS_TO_SENSOR = {30, 1, 1, 0.3, 0.1, 0.1};

    private final StateFitter fitter;
    private final Workers workers;
    private final TapSearch taps;

    StructureSearch(StateFitter fitter, Workers workers) {
        this.fitter = fitter;
        this.workers = workers;
        taps = new TapSearch(fitter, workers, TapSearch.FEW_SPARE);
    }

    /** The models from order 1 to the best order. The search goes on for two more, since a mode needs two. */
    List<StateModel> byOrder(StateModel firstOrder) {
        List<StateModel> models = new ArrayList<>(List.of(taps.climb(firstOrder, true)));
        StateModel best = models.get(0);
        int highest = Math.min(HIGHEST_ORDER, Math.max(2, fitter.series().rows() / ROWS_PER_ORDER));
        List<StateModel> sound = new ArrayList<>(models);
        int last = 3;
        while (models.size() < Math.min(highest, last)) {
            StateModel higher = raise(models, best);
            if (models.size() == 1 || higher.score() < best.score() + EvidencePolicy.DEFAULT.choice()) {
                higher = taps.climb(higher, models.size() < LONGEST_CHAIN);
            }
            models.add(higher);
            boolean better = higher.score() < best.score() && !LoosePoles.unsettle(higher, best, fitter);
            if ((models.size() == 2 || better) && !LoosePoles.in(higher, fitter)) {
                sound.add(higher);
                best = StateModel.best(List.of(best, higher));
            }
            last = Math.max(last, best.structure().order() + 2);
            if (models.size() == last && last < highest && promises(best, Math.min(highest, last + LEAP))) {
                last += LEAP;
            }
        }
        StateModel lowest = lowered(best);
        sound.remove(best);
        sound.removeIf(model -> model.structure().order() == lowest.structure().order());
        sound.add(new TapSearch(fitter, workers, TapSearch.MANY_SPARE).lengthen(lowest));
        sound.sort(Comparator.comparingInt(model -> model.structure().order()));
        return sound;
    }

    /** A lower order may have lost by its taps, which it took from the order below. So it is tried with the winner's. */
    private StateModel lowered(StateModel model) {
        int order = model.structure().order();
        if (order <= 2 || order > LONGEST_CHAIN) {
            return model;
        }
        Structure lower = model.structure().withOrder(order - 1);
        StateModel trial = StateModel.best(List.of(
                fromNothing(lower, model.noise()),
                fitter.fit(SteiglitzMcBride.start(fitter, lower, model.noise()), StateFitter.TOUCH_UP_ROUNDS)));
        trial = trial.score() < model.score() + EvidencePolicy.DEFAULT.clearly()
                ? taps.climb(fitter.fit(trial, StateFitter.ROUNDS), false)
                : trial;
        return trial.score() < model.score() && !LoosePoles.in(trial, fitter) ? lowered(trial) : model;
    }

    /**
     * Whether a much higher order nearly pays its price. Process noise can stand in for several modes, so that none of them
     * gains until all are there. A plant of order 1 or 2 is spared the test.
     */
    private boolean promises(StateModel best, int order) {
        if (best.structure().order() <= 2) {
            return false;
        }
        StateModel leap = withAllZeros(best, order);
        return leap.score() < best.score() + EvidencePolicy.DEFAULT.clearly();
    }

    /** A model of this order with as many taps, about the dead times of another. */
    private StateModel withAllZeros(StateModel like, int order) {
        Structure full = shortened(like.structure().withOrder(order), order + 2);
        return fitter.fit(SteiglitzMcBride.start(fitter, full, like.noise()), TRIAL_ROUNDS);
    }

    /** The best of several starts for the order after those of {@code models}. */
    private StateModel raise(List<StateModel> models, StateModel best) {
        StateModel lower = models.get(models.size() - 1);
        int order = models.size() + 1;
        boolean gaining = order == best.structure().order() + 1;
        double longest = fitter.series().longestRun() / 4.0;
        List<Supplier<StateModel>> starts = new ArrayList<>();
        if (gaining && order <= LONGEST_CHAIN) {
            Structure same = lower.structure().withOrder(order);
            starts.add(() -> fitter.fitWeights(lower.movedTo(same), TRIAL_ROUNDS));
            starts.add(() -> fromNothing(shortened(same, 2), lower.noise()));
        }
        if (order == 2) {
            starts.add(() -> fromNothing(withShortLag(lower.structure()), lower.noise()));
        }
        if (gaining) {
            likeliest(lower, CommonFactor.lags(longest), 1).forEach(starts::add);
        }
        if (order > 2) {
            likeliest(models.get(order - 3), CommonFactor.modes(longest), 2).forEach(starts::add);
        }
        if ((order > 2 && best.structure().order() > 1) || starts.isEmpty()) {
            starts.add(() -> withAllZeros(best, order));
        }
        List<StateModel> raced = workers.map(starts.size(), i -> starts.get(i).get());
        StateModel winner = fitter.fit(StateModel.best(raced), StateFitter.TOUCH_UP_ROUNDS);
        return winner.score() < best.score() + EvidencePolicy.DEFAULT.clearly()
                ? fitter.fit(winner, StateFitter.ROUNDS)
                : winner;
    }

    /**
     * With all the noise in the process, the fit is a regression on the readings, which has one optimum. The noise is
     * moved from there to the sensor in stages, each of which starts the next. The last leaves too much in the process,
     * so the score says nothing until the fit has converged.
     */
    private StateModel fromNothing(Structure structure, Noise noise) {
        StateModel model = fitter.blank(structure);
        for (double ratio : PROCESS_TO_SENSOR) {
            model = fitter.screen(model.withNoise(new Noise(
                    noise.sensorSd(),
                    ratio * noise.sensorSd(),
                    noise.driftKickSd() * Math.min(1, ratio),
                    noise.driftSteps())));
        }
        return fitter.fit(model, StateFitter.ROUNDS);
    }

    /** A model of order 1 mimics a short second lag with spaced taps, or else with a few steps of dead time. */
    private Structure withShortLag(Structure first) {
        return fitter.mapInputs(
                first.withOrder(2),
                old -> Taps.of(old.signal(), Math.max(0, old.delay() - (old.spacing() > 1 ? 0 : SHORT_LAG)), 2));
    }

    /** Another lag may stand for some of the dead time, or for a coupling. */
    private Structure shortened(Structure structure, int inputTaps) {
        return structure.map(old -> {
            if (fitter.isOutput(old.signal())) {
                return old.signal() == fitter.output() ? old : old.withCount(0);
            }
            int cut = Math.min((old.delay() + 1) / 2, inputTaps > 2 ? inputTaps : Integer.MAX_VALUE);
            return Taps.of(old.signal(), old.delay() - cut, inputTaps + (inputTaps > 2 ? cut : 0));
        });
    }

    private List<Supplier<StateModel>> likeliest(StateModel model, List<CommonFactor> factors, int count) {
        if (fitter.baseline().prior().isPresent() || !CommonFactor.suits(model.structure())) {
            return List.of();
        }
        List<StateModel> screened = workers.map(factors.size(), i -> {
            StateModel start = factors.get(i).times(model, fitter.series());
            return start.withWeights(start.weights(), fitter.screen(start).cost());
        });
        return StateModel.best(screened, count).stream()
                .<Supplier<StateModel>>map(start -> () -> fitter.fitWeights(start, 2 * TRIAL_ROUNDS))
                .toList();
    }
}
