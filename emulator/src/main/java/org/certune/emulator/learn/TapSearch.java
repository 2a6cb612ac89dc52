package org.certune.emulator.learn;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.certune.core.Workers;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/**
 * Improves how the other signals enter a model of a given order: their dead times, taps and spacings. Each change is
 * screened by one Gauss-Newton step, and only the likeliest are fitted.
 *
 * @param spareTaps how many more taps an input may have than the order
 */
record TapSearch(StateFitter fitter, Workers workers, int spareTaps) {
    private static final int WIDEST_SPACING = 16;
    private static final int MOST_DOUBLING_TAPS = 7;
    private static final int MOVES = 12;
    private static final int FINALISTS = 2;
    private static final int DELAYS_PER_SKIP = 5;

    /** Enough for a dead time that is not a whole number of steps. With many more, taps would pass for lags. */
    static final int FEW_SPARE = 2;

    /** Enough for an input that moves smoothly between its samples. */
    static final int MANY_SPARE = 16;

    /** Changes one signal after another, until none gains; at first to {@code everyDelay}, or else only to near ones. */
    StateModel climb(StateModel start, boolean everyDelay) {
        Set<Structure> tried = new HashSet<>(Set.of(start.structure()));
        StateModel best = start;
        // The score at which each signal last had nothing to gain. It is left alone until the others have gained
        // clearly.
        double[] settled = Tabulate.filled(fitter.series().signals(), Double.POSITIVE_INFINITY);
        for (int move = 0; move < MOVES; move++) {
            Structure before = best.structure();
            for (int signal = 0; signal < fitter.series().signals(); signal++) {
                if (signal != fitter.output() && !(settled[signal] - best.score() < EvidencePolicy.DEFAULT.clearly())) {
                    Structure old = best.structure();
                    best = improve(best, signal, everyDelay && move == 0, tried);
                    settled[signal] = best.structure().equals(old) ? best.score() : Double.POSITIVE_INFINITY;
                }
            }
            if (best.structure().equals(before)) {
                break;
            }
        }
        return best;
    }

    /** Adds a lag, and a tap to each input, for as long as that gains clearly. */
    StateModel raiseOrder(StateModel model, int highest) {
        if (model.structure().order() >= highest) {
            return model;
        }
        Structure higher = model.structure()
                .map(taps -> taps.count() == 0 || taps.doubling() ? taps : taps.withCount(taps.count() + 1));
        StateModel raised = fitter.fit(model.movedTo(higher), StateFitter.ROUGH_ROUNDS);
        return raised.score() < model.score() - EvidencePolicy.DEFAULT.clearly() ? raiseOrder(raised, highest) : model;
    }

    private StateModel improve(StateModel model, int signal, boolean everyDelay, Set<Structure> tried) {
        Taps taps = model.structure().taps().get(signal);
        List<StateModel> screened = new ArrayList<>(screen(
                model,
                neighbours(model, taps).stream()
                        .filter(other -> !tried.contains(model.structure().with(other)))
                        .toList()));
        if (everyDelay && !fitter.isOutput(signal)) {
            screened.addAll(likeliestDelays(model, signal));
        }
        List<StateModel> finalists = StateModel.best(screened, screened.size()).stream()
                .filter(trial -> trial.score() < model.score() + EvidencePolicy.DEFAULT.converged()
                        && !trial.structure().equals(model.structure()))
                .filter(trial -> !tried.contains(trial.structure()))
                .limit(FINALISTS)
                .toList();
        finalists.forEach(trial -> tried.add(trial.structure()));
        return finalists.isEmpty() ? model : StateModel.best(List.of(model, race(model, finalists)));
    }

    /** An undamped step can overshoot, so each finalist starts again from the model that it was screened from. */
    private StateModel race(StateModel model, List<StateModel> finalists) {
        List<StateModel> fitted = workers.map(
                finalists.size(),
                i -> fitter.fitWeights(model.movedTo(finalists.get(i).structure()), StateFitter.ROUGH_ROUNDS));
        return fitter.fit(StateModel.best(fitted), StateFitter.TRIAL_ROUNDS);
    }

    private List<Taps> neighbours(StateModel model, Taps taps) {
        int signal = taps.signal();
        List<Taps> neighbours =
                new ArrayList<>(List.of(taps.withCount(taps.count() + 1), taps.withCount(taps.count() - 1)));
        if (fitter.isOutput(signal)) {
            neighbours.removeIf(other ->
                    other.count() < 0 || other.count() > model.structure().order() + 1);
            return neighbours;
        }
        int spacing = taps.spacing();
        for (int shift : new int[] {1, -1, 2 + taps.delay() / 16, -2 - taps.delay() / 16}) {
            neighbours.add(taps.withDelay(taps.delay() + shift));
        }
        for (int more : new int[] {-1, 1, 3}) {
            int front = Math.min(more, taps.delay() / spacing);
            neighbours.add(taps.withDelay(taps.delay() - front * spacing).withCount(taps.count() + front));
        }
        neighbours.add(taps.withCount(2 * taps.count()));
        neighbours.add(
                new Taps(signal, Math.max(0, taps.delay() - spacing), taps.count(), 2 * spacing, taps.doubling()));
        return neighbours.stream()
                .distinct()
                .filter(other -> !other.equals(taps) && other.delay() >= 0 && other.spacing() <= WIDEST_SPACING)
                .filter(other -> other.count() >= 1
                        && other.count()
                                <= (taps.doubling()
                                        ? MOST_DOUBLING_TAPS
                                        : model.structure().order() + spareTaps))
                .toList();
    }

    /** The model at the best of all the dead times that the log could show, and at the best that is not next to it. */
    List<StateModel> likeliestDelays(StateModel model, int signal) {
        int longest = DeadTimeRange.longest(fitter.series());
        int count = model.structure().order() > 2
                ? model.structure().taps().get(signal).count()
                : 2;
        List<StateModel> screened = screen(
                model,
                IntStream.concat(
                                IntStream.iterate(
                                        0, delay -> delay <= longest, delay -> delay + 1 + delay / DELAYS_PER_SKIP),
                                IntStream.of(mostCorrelatedDelay(model, signal, longest)))
                        .distinct()
                        .sorted()
                        .mapToObj(delay -> Taps.of(signal, delay, count))
                        .toList());
        List<StateModel> minima = IntStream.range(0, screened.size())
                .filter(i ->
                        i == 0 || screened.get(i).cost() < screened.get(i - 1).cost())
                .filter(i -> i == screened.size() - 1
                        || !(screened.get(i + 1).cost() < screened.get(i).cost()))
                .mapToObj(screened::get)
                .toList();
        return StateModel.best(minima, FINALISTS).stream()
                .map(minimum -> refinedDelay(model, minimum, signal))
                .toList();
    }

    /**
     * The scan skips long dead times, and a sharp response fits only at its own. That one shows as the peak of the
     * cross-correlation between the signal's moves and the model's innovations.
     */
    private int mostCorrelatedDelay(StateModel model, int signal, int longest) {
        double[] innovations = fitter.problem(model.structure()).filter(model).innovations();
        double[] values = fitter.series().filled(signal);
        double[] sums = new double[longest + 1];
        for (int row = 1; row < values.length; row++) {
            double move = fitter.series().age(row) > 0 ? values[row] - values[row - 1] : 0;
            for (int delay = 0; Math.abs(move) > 0 && delay < Math.min(sums.length, values.length - row); delay++) {
                sums[delay] += move * innovations[row + delay];
            }
        }
        return Statistics.argMin(sums.length, delay -> -Math.abs(sums[delay]));
    }

    /** That peak follows a gradual response by some steps, so a dead time that gains is narrowed by halves. */
    private StateModel refinedDelay(StateModel model, StateModel scanned, int signal) {
        StateModel best = scanned;
        int gap = 1 + scanned.delay(signal) / DELAYS_PER_SKIP;
        while (gap > 1 && best.cost() < model.cost() - EvidencePolicy.DEFAULT.converged()) {
            gap = (gap + 1) / 2;
            Taps taps = best.structure().taps().get(signal);
            for (StateModel near :
                    screen(model, List.of(taps.withDelay(taps.delay() - gap), taps.withDelay(taps.delay() + gap)))) {
                best = near.cost() < best.cost() ? near : best;
            }
        }
        return best;
    }

    private List<StateModel> screen(StateModel model, List<Taps> changes) {
        return workers.map(
                changes.size(),
                i -> fitter.screen(model.movedTo(model.structure().with(changes.get(i)))));
    }

    /** A long memory of the inputs is tried last, because it can pass for a higher order and so hide a better one. */
    StateModel lengthen(StateModel model) {
        Structure longer = fitter.mapInputs(
                model.structure(), taps -> new Taps(taps.signal(), taps.delay(), MOST_DOUBLING_TAPS - 2, 1, true));
        StateModel fitted = fitter.fitWeights(model.movedTo(longer), StateFitter.TRIAL_ROUNDS);
        return climb(fitted.score() < model.score() ? fitter.fit(fitted, StateFitter.ROUNDS) : model, false);
    }
}
