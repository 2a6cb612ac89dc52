package org.certune.emulator.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.certune.core.plant.Signals;
import org.certune.emulator.model.Structure;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.series.Series;

/**
 * Finds the dead times that a log allows, from the likelihood with all else fitted again. The best by a hair would leave
 * out phase lag that the plant may well have.
 */
record DeadTimeRange(StateFitter fitter) {
    private static final EvidencePolicy POLICY = EvidencePolicy.DEFAULT;

    private static final int NEAR = IdentificationPolicy.NEAR_DELAYS;

    private static final int DELAYS_PER_SKIP = 10;

    /** @param latest for each input whose range is too wide for one model, that with the longest dead time in it */
    record Found(StateModel likeliest, List<StateModel> latest) {}

    /** The longest dead time that a log could show. */
    static int longest(Series series) {
        return Math.min(IdentificationPolicy.LONGEST_DELAY, Math.min(series.rows() / 4, series.longestRun() / 3));
    }

    Found of(StateModel start) {
        Signals signals = fitter.baseline().signals();
        StateModel model = start;
        List<StateModel> latest = new ArrayList<>();
        for (int signal = signals.ofInput(0); signal < signals.count(); signal++) {
            // Only an input's dead time lies inside a loop.
            Optional<Found> wide = signal < signals.ofDisturbance(0) && isLoose(model, signal)
                    ? wideRange(model, signal)
                    : Optional.empty();
            model = wide.isPresent() ? wide.get().likeliest() : centred(model, signal);
            wide.ifPresent(found -> latest.addAll(found.latest()));
        }
        return new Found(model, latest);
    }

    /** Whether the input fits nearly as well much later. A smooth one does, since a slow lag can make way for the dead time. */
    private boolean isLoose(StateModel model, int signal) {
        StateModel later = model.withDelay(signal, model.delay(signal) + NEAR);
        StateFitter fair = fairTo(later, signal);
        double most = fair.screen(model).cost() + POLICY.clearly();
        if (!(Double.isFinite(most) && fair.screen(later).cost() < most)) {
            return false;
        }
        // Among other signals, an input that does not act would fit at any dead time.
        Structure without =
                model.structure().with(model.structure().taps().get(signal).withCount(0));
        return fitter.series().signals() == 2
                || fair.screen(model.movedTo(without)).cost() > most;
    }

    /** A model with a longer dead time, and how much more it costs than the one that it came from. */
    private record Later(StateModel model, double excess) {}

    /** Empty if the log allows no dead time far beyond the model's. The model stays the likeliest unless it is ruled out. */
    private Optional<Found> wideRange(StateModel model, int signal) {
        List<Later> profile = profile(model, signal);
        Later best = Collections.min(profile, Comparator.comparingDouble(Later::excess));
        Later latest = profile.stream()
                .filter(later -> later.excess() < best.excess() + POLICY.choice())
                .reduce(best, (earlier, later) -> later);
        if (latest.model().delay(signal) <= model.delay(signal) + NEAR) {
            return Optional.empty();
        }
        StateModel likeliest = best.excess() < -POLICY.choice() ? refitted(best) : model;
        boolean tied = likeliest.delay(signal) < latest.model().delay(signal);
        return Optional.of(new Found(likeliest, tied ? List.of(refitted(latest)) : List.of()));
    }

    private StateModel refitted(Later later) {
        return fitter.fit(later.model(), StateFitter.TRIAL_ROUNDS);
    }

    /** From the model's dead time upwards, until one is clearly ruled out. Each is compared on the readings that are fair to it. */
    private List<Later> profile(StateModel model, int signal) {
        Later last = new Later(model, 0);
        List<Later> profile = new ArrayList<>(List.of(last));
        double least = 0;
        double onAllReadings = fitter.fit(model, StateFitter.TRIAL_ROUNDS).cost();
        for (int delay = next(model.delay(signal));
                delay <= longest(fitter.series()) && last.excess() < least + POLICY.clearly();
                delay = next(delay)) {
            StateModel moved = last.model().withDelay(signal, delay);
            StateFitter fair = fairTo(moved, signal);
            StateModel fitted = fair.fit(moved, StateFitter.ROUNDS);
            double before = fair.equals(fitter)
                    ? onAllReadings
                    : fair.fit(model, StateFitter.TRIAL_ROUNDS).cost();
            double excess = fitted.cost() - before;
            last = new Later(fitted, Double.isFinite(excess) ? excess : Double.POSITIVE_INFINITY);
            profile.add(last);
            least = Math.min(least, last.excess());
        }
        return profile;
    }

    private static int next(int delay) {
        return delay + 2 + delay / DELAYS_PER_SKIP;
    }

    private StateFitter fairTo(StateModel latest, int signal) {
        return BlindReadings.leftOut(fitter, latest, signal, 0).orElse(fitter);
    }

    /** With the mean under the likelihood of the near dead times. A short or noisy test fits several, from none up. */
    private StateModel centred(StateModel model, int signal) {
        int fitted = model.delay(signal);
        Map<Integer, StateModel> byDelay = new TreeMap<>(Map.of(fitted, model));
        for (int direction : new int[] {1, -1}) {
            StateModel last = model;
            for (int delay = fitted + direction;
                    delay >= 0 && Math.abs(delay - fitted) <= NEAR && last.cost() < model.cost() + POLICY.choice();
                    delay += direction) {
                last = fitter.fitWeights(last.withDelay(signal, delay), StateFitter.TRIAL_ROUNDS);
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
