package org.certune.emulator.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;

/** The posterior of a block that the log does not show: absent, or one of the forms that the log cannot rule out. */
final class Unseen {
    static final int DRAWS = 200;

    /** Evidence above this, for a block that was not believed, is more likely a misfit of another kind. */
    private static final double MOST_EVIDENCE = 3;

    /**
     * The share of the draws that have the block, where the log is silent on it. Ruling out some forms moves their share
     * to the others, since a promise must cover those no less for it.
     */
    static final double SHARE = 0.05;

    /** The most that the prior probability of a block is taken to be. */
    private static final double MOST_PRIOR = 0.25;

    private Unseen() {}

    /**
     * Stratified draws, so that a form with a share of 1% is among them.
     *
     * @param forms equally likely before the log
     * @param evidence a form's log Bayes factor against the block's absence
     */
    static <F, T> List<T> draws(
            double share, List<F> forms, ToDoubleFunction<F> evidence, Function<F, T> draw, T absent) {
        double[] factors =
                Tabulate.values(forms, form -> Math.exp(Math.min(MOST_EVIDENCE, evidence.applyAsDouble(form))));
        double open = Columns.mean(Tabulate.map(factors, factor -> Math.min(1, factor)));
        double prior = Math.min(MOST_PRIOR, share / open);
        double[] weights = Tabulate.map(factors, factor -> prior * factor / factors.length);
        double stride = (1 - prior + Arrays.stream(weights).sum()) / DRAWS;
        List<T> draws = new ArrayList<>();
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i];
            while ((draws.size() + 0.5) * stride < sum) {
                draws.add(draw.apply(forms.get(i)));
            }
        }
        draws.addAll(Collections.nCopies(draws.isEmpty() ? 1 : DRAWS - draws.size(), absent));
        return draws;
    }
}
