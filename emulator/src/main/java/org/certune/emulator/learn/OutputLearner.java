package org.certune.emulator.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.certune.core.Workers;
import org.certune.emulator.gp.Trend;
import org.certune.emulator.model.Baseline;
import org.certune.emulator.model.Series;
import org.certune.emulator.model.Structure;
import org.certune.numerics.RadialKernel;

/**
 * Proposes models of one output, for cross-validation to choose among.
 *
 * @param fixed the structure, if the study gives it
 * @param kernels those allowed, the default first
 */
public record OutputLearner(
        Baseline baseline, int output, Optional<Structure> fixed, List<RadialKernel> kernels, Workers workers) {
    /** The most rows that the structure is chosen on, and that the weights are fitted to. */
    public static final int SEARCHED_ROWS = 2000;

    private static final int FITTED_ROWS = 20_000;
    /** The gain in log evidence over a linear model at which a finer kernel model is worth its cost. */
    private static final double CLEARLY_CURVED = 15;

    /** The exact process alone, as the study asks for it. */
    public Finalist exact(Series series, Trend trend, KnownScales known) {
        Structure structure =
                fixed.orElseGet(() -> StateModel.best(linearModels(fitter(series.mostActive(SEARCHED_ROWS))))
                        .structure());
        return new ExactFitter(baseline, structure, trend, known)
                .fit(series, known.complete() ? kernels.subList(0, 1) : kernels, workers);
    }

    /** The filtered model first, and then any rival. */
    public List<Finalist> finalists(Series series) {
        StateFitter fitter = fitter(series.mostActive(SEARCHED_ROWS));
        List<StateModel> linear = linearModels(fitter);
        StateModel curved =
                StateModel.best(workers.map(linear.size(), i -> KernelSearch.bend(fitter, kernels, linear.get(i))));

        StateFitter whole = fitter(series.mostActive(FITTED_ROWS));
        StateModel model = whole.fit(curved, 4);
        List<Finalist> finalists = new ArrayList<>();
        finalists.add(new Finalist(
                whole.finish(model), part -> fitter(part).finish(fitter(part).fitWeights(model, 6))));
        if (series.rows() <= ExactFitter.SEARCHED_ROWS
                && curved.score() < StateModel.best(linear).score() - CLEARLY_CURVED
                && series.transitions() > series.rows() / 2) {
            finalists.add(new ExactFitter(baseline, curved.structure(), Trend.LINEAR, KnownScales.NONE)
                    .fit(series, kernels, workers));
        }
        return finalists;
    }

    private List<StateModel> linearModels(StateFitter fitter) {
        return fixed.map(structure -> List.of(fitter.fit(fitter.blank(structure), 2 * StructureSearch.ROUNDS)))
                .orElseGet(() -> new StructureSearch(fitter, workers).byOrder());
    }

    private StateFitter fitter(Series series) {
        return new StateFitter(series, baseline, output);
    }
}
