package org.certune.emulator.learn;

import static org.certune.emulator.learn.StateFitter.TRIAL_ROUNDS;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.Workers;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;

/**
 * The model of order 1 that the structure search starts from. Dead times are first looked for from a model of the output's
 * past alone. In a closed loop, one that started with no dead time would learn the controller.
 *
 * @param fitter has the readings on which all later models are compared
 */
record FirstOrderSearch(StateFitter fitter, StateModel model) {
    /** The factor on a scanned dead time within which the search may end. */
    private static final double REACH = 1.25;

    static FirstOrderSearch of(StateFitter fitter, Workers workers) {
        var taps = new TapSearch(fitter, workers, TapSearch.FEW_SPARE);
        List<Taps> none = IntStream.range(0, fitter.series().signals())
                .mapToObj(s -> Taps.of(s, 0, fitter.isOutput(s) ? 1 : 0))
                .toList();
        Structure prompt = new Structure(fitter.output(), none);
        StateModel model = fitter.fit(fitter.blank(prompt), TRIAL_ROUNDS);
        for (int signal = fitter.baseline().signals().outputs().size(); signal < none.size(); signal++) {
            List<StateModel> delayed = taps.likeliestDelays(model, signal);
            if (delayed.get(0).cost() < model.cost() - EvidencePolicy.DEFAULT.clearly()) {
                Optional<StateFitter> fair = withoutBlindReadings(fitter, delayed.get(0), signal);
                if (fair.isPresent()) {
                    return of(fair.get(), workers);
                }
            }
            model = StateModel.best(workers.map(delayed.size(), i -> fitter.fit(delayed.get(i), TRIAL_ROUNDS)));
            prompt = prompt.with(Taps.of(signal, 0, 2));
        }
        StateModel best = StateModel.best(List.of(model, fitter.fit(fitter.blank(prompt), TRIAL_ROUNDS)));
        return new FirstOrderSearch(fitter, fitter.fit(best, StateFitter.ROUNDS));
    }

    private static Optional<StateFitter> withoutBlindReadings(StateFitter fitter, StateModel scanned, int signal) {
        StateModel latest = scanned.withDelay(signal, (int) Math.ceil(REACH * scanned.delay(signal)));
        return BlindReadings.leftOut(fitter, latest, signal, EvidencePolicy.DEFAULT.clearly());
    }
}
