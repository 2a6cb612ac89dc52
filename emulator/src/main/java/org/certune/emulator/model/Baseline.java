package org.certune.emulator.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.PriorPlant;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.Signals;
import org.certune.emulator.gp.Expansion;

/**
 * The part of each next output that is not learnt: the prior plant model's prediction if there is one, and otherwise
 * the output's present value, so that the Gaussian process learns the increment.
 */
public record Baseline(Signals signals, double period, Optional<PriorPlant> prior) {
    /** The structure's regressors, followed by the present signals if a prior plant model needs them. */
    public List<Regressor> regressors(Structure structure) {
        Stream<Regressor> present =
                IntStream.range(0, prior.isPresent() ? signals.count() : 0).mapToObj(s -> new Regressor(s, 0, 0));
        return Stream.concat(structure.regressors().stream(), present).toList();
    }

    /**
     * A new evaluator on those regressors.
     *
     * @param incremental false where the process is to learn the next value itself, if there is no prior plant model
     */
    public Expansion.Evaluator evaluator(Structure structure, boolean incremental) {
        return prior.map(plant -> ofPrior(plant, structure)).orElseGet(() -> {
            int own = structure.own();
            double carry = incremental ? 1 : 0;
            return (regressors, slopes) -> {
                Arrays.fill(slopes, 0);
                slopes[own] = carry;
                return carry * regressors[own];
            };
        });
    }

    private Expansion.Evaluator ofPrior(PriorPlant plant, Structure structure) {
        MeanFunction function = plant.mean(signals, period);
        int first = structure.size();
        double[][] present = new double[signals.count()][1];
        double[][] jacobian = new double[signals.count()][1];
        double[] next = new double[1];
        return (regressors, slopes) -> {
            for (int s = 0; s < present.length; s++) {
                present[s][0] = regressors[first + s];
            }
            function.evaluate(structure.output(), present, 1, next, jacobian);
            Arrays.setAll(slopes, i -> i < first ? 0 : jacobian[i - first][0]);
            return next[0];
        };
    }
}
