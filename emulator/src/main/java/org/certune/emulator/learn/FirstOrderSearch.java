package org.certune.emulator.learn;

import static org.certune.emulator.learn.StateFitter.TRIAL_ROUNDS;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.Workers;
import org.certune.emulator.model.Filtered;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/**
 * The model of order 1 that the structure search starts from. Dead times are first looked for from a model of the output's
 * past alone. In a closed loop, one that started with no dead time would learn the controller.
 *
 * @param fitter has the readings on which all later models are compared
 */
record FirstOrderSearch(StateFitter fitter, StateModel model) {
    /** The share of a reading's variance below which the doubt about earlier inputs hardly counts. */
    private static final double SLIGHT = 0.05;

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
                Optional<Series> fair = withoutBlindReadings(fitter, delayed.get(0), signal);
                if (fair.isPresent()) {
                    return of(fitter.on(fair.get()), workers);
                }
            }
            model = StateModel.best(workers.map(delayed.size(), i -> fitter.fit(delayed.get(i), TRIAL_ROUNDS)));
            prompt = prompt.with(Taps.of(signal, 0, 2));
        }
        StateModel best = StateModel.best(List.of(model, fitter.fit(fitter.blank(prompt), TRIAL_ROUNDS)));
        return new FirstOrderSearch(fitter, fitter.fit(best, StateFitter.ROUNDS));
    }

    /**
     * For one dead time after a run starts on the move, the readings answer inputs that the run lacks. A model with that dead
     * time pays for its doubt about each of them, and would lose to a slow lag that has none. So no model is judged on them.
     */
    private static Optional<Series> withoutBlindReadings(StateFitter fitter, StateModel scanned, int signal) {
        Series series = fitter.series();
        Taps taps = scanned.structure().taps().get(signal);
        int reach = (int) Math.ceil(REACH * taps.delay());
        StateModel latest = scanned.movedTo(scanned.structure().with(taps.withDelay(reach)));
        Filtered pass = fitter.problem(latest.structure()).filter(latest);
        double[] doubts = Tabulate.values(series.rows(), row -> {
            double share = pass.inputVariances()[row] / pass.variances()[row];
            return series.age(row) <= reach && series.informs(fitter.output(), row) && share > SLIGHT ? share : 0;
        });
        return Statistics.sum(doubts.length, row -> doubts[row]) > EvidencePolicy.DEFAULT.clearly()
                ? Optional.of(series.withoutReadings(fitter.output(), row -> row > 0 && doubts[row - 1] > 0))
                : Optional.empty();
    }
}
