package org.certune.emulator.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.certune.emulator.model.Taps;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.series.Series;

/**
 * Finds the dead times that a log allows, from the likelihood with all else fitted again. The best by a hair would leave
 * out phase lag that the plant may well have.
 */
record DeadTimeRange(StateFitter fitter) {
    private static final EvidencePolicy POLICY = EvidencePolicy.DEFAULT;

    /** Dead times within this many steps are tried one by one, and one model stands for them all. */
    private static final int NEAR = 12;

    private static final int DELAYS_PER_SKIP = 10;

    /** @param ends the models at each end of a range that is too wide for one */
    record Found(StateModel centre, List<StateModel> ends) {}

    /** The longest dead time that a log could show. */
    static int longest(Series series) {
        return Math.min(IdentificationPolicy.LONGEST_DELAY, Math.min(series.rows() / 4, series.longestRun() / 3));
    }

    Found of(StateModel start) {
        StateModel model = start;
        List<StateModel> ends = new ArrayList<>();
        for (Taps taps : start.structure().taps()) {
            if (!fitter.isOutput(taps.signal())) {
                List<StateModel> wide = isLoose(model, taps) ? wideRange(model, taps) : List.of();
                model = wide.isEmpty() ? centred(model, taps) : wide.get(0);
                ends.addAll(wide.stream().skip(1).toList());
            }
        }
        return new Found(model, ends);
    }

    /** Whether the signal fits nearly as well much later. A smooth one does, since a slow lag can make way for the dead time. */
    private boolean isLoose(StateModel model, Taps taps) {
        StateModel later = model.withDelay(taps.signal(), taps.delay() + NEAR);
        StateFitter fair = fairTo(later, taps.signal());
        double most = fair.screen(model).cost() + POLICY.clearly();
        if (!(Double.isFinite(most) && fair.screen(later).cost() < most)) {
            return false;
        }
        // Of several inputs, one that does not act would fit at any dead time.
        StateModel without = model.movedTo(model.structure().with(taps.withCount(0)));
        boolean alone = fitter.series().signals()
                == fitter.baseline().signals().outputs().size() + 1;
        return alone || fair.screen(without).cost() > most;
    }

    /** The likeliest model and those at both ends of the range; none if it is narrow. */
    private List<StateModel> wideRange(StateModel model, Taps taps) {
        int signal = taps.signal();
        List<StateModel> profile = profile(model, taps);
        StateModel best = Collections.min(profile, Comparator.comparingDouble(StateModel::cost));
        List<StateModel> allowed = profile.stream()
                .filter(other -> other.cost() < best.cost() + POLICY.choice())
                .toList();
        if (allowed.stream().allMatch(other -> Math.abs(other.delay(signal) - taps.delay()) <= NEAR)) {
            return List.of();
        }
        return Stream.of(best, allowed.get(0), allowed.get(allowed.size() - 1))
                .distinct()
                .map(other -> fitter.fit(other, StateFitter.TRIAL_ROUNDS))
                .toList();
    }

    /** By dead time, and in each direction until one is clearly ruled out. */
    private List<StateModel> profile(StateModel model, Taps taps) {
        int longest = longest(fitter.series());
        StateFitter fair = fairTo(model.withDelay(taps.signal(), longest), taps.signal());
        StateModel start = fair.fit(model, StateFitter.ROUNDS);
        Map<Integer, StateModel> byDelay = new TreeMap<>(Map.of(taps.delay(), start));
        double least = start.cost();
        for (int direction : new int[] {1, -1}) {
            StateModel last = start;
            for (int delay = next(taps.delay(), direction);
                    delay >= 0 && delay <= longest && last.cost() < least + POLICY.clearly();
                    delay = next(delay, direction)) {
                last = fair.fit(last.withDelay(taps.signal(), delay), StateFitter.ROUNDS);
                byDelay.put(delay, last);
                least = Math.min(least, last.cost());
            }
        }
        return List.copyOf(byDelay.values());
    }

    private static int next(int delay, int direction) {
        return delay + direction * (2 + delay / DELAYS_PER_SKIP);
    }

    private StateFitter fairTo(StateModel latest, int signal) {
        return BlindReadings.leftOut(fitter, latest, signal, 0).orElse(fitter);
    }

    /** With the mean under the likelihood of the near dead times. A short or noisy test fits several, from none up. */
    private StateModel centred(StateModel model, Taps taps) {
        Map<Integer, StateModel> byDelay = new TreeMap<>(Map.of(taps.delay(), model));
        for (int direction : new int[] {1, -1}) {
            StateModel last = model;
            for (int delay = taps.delay() + direction;
                    delay >= 0
                            && Math.abs(delay - taps.delay()) <= NEAR
                            && last.cost() < model.cost() + POLICY.choice();
                    delay += direction) {
                last = fitter.fitWeights(last.withDelay(taps.signal(), delay), StateFitter.TRIAL_ROUNDS);
                byDelay.put(delay, last);
            }
        }
        double total = 0;
        double moment = 0;
        for (var entry : byDelay.entrySet()) {
            double likelihood = Math.exp(model.cost() - entry.getValue().cost());
            total += likelihood;
            moment += likelihood * entry.getKey();
        }
        return Double.isFinite(moment / total) ? byDelay.getOrDefault((int) Math.round(moment / total), model) : model;
    }
}
