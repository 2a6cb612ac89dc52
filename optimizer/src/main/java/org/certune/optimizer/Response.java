package org.certune.optimizer;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.certune.core.search.Posterior;
import org.certune.core.search.Prediction;
import org.certune.core.search.Surrogate;
import org.certune.numerics.Tabulate;

/** The objective or one constraint, with its posterior. */
record Response(Posterior posterior, Scaling scaling) {
    /** The most trials that one fit sees, which bounds its cubic cost. */
    private static final int MOST_TRIALS = 250;

    /** At least one of {@code values}, which go with the trials, is finite. The others count as the worst. */
    static Response fit(Surrogate surrogate, History history, double[] values) {
        Scaling scaling = Scaling.of(values, InitialDesign.size(history.problem));
        double worst = Arrays.stream(values).filter(Double::isFinite).max().orElseThrow();
        List<Integer> kept = thinned(history);
        double[][] sites = Tabulate.rows(kept, history.sites::get);
        double[] scaled = Tabulate.values(kept, i -> scaling.apply(Double.isFinite(values[i]) ? values[i] : worst));
        return new Response(surrogate.fit(sites, scaled, history.problem.noisy()), scaling);
    }

    /** A value in the user's units, on the posterior's scale. */
    double level(double value) {
        return posterior.warp(scaling.apply(value));
    }

    /** The posterior, with a warp that starts from the user's units. */
    Posterior ofUserValues() {
        return new Posterior() {
            @Override
            public Prediction predict(double[] point) {
                return posterior.predict(point);
            }

            @Override
            public double warp(double value) {
                return level(value);
            }
        };
    }

    /** The inverse of {@link #level} within [low, high], by bisection. */
    double valueAt(double level, double low, double high) {
        double value = low;
        for (double step = (high - low) / 2; step > 1e-6 * Math.abs(value) && step > 0; step /= 2) {
            value += level(value + step) <= level ? step : 0;
        }
        return value;
    }

    /** The size of one of the user's units on the posterior's scale, just below {@code value}. */
    double unit(double value) {
        double step = 1e-7 * scaling.width();
        return (level(value) - level(value - step)) / step;
    }

    /** Keeps the best trials, the latest ones, and an even sample of the others. */
    private static List<Integer> thinned(History history) {
        List<Integer> all = IntStream.range(0, history.size()).boxed().toList();
        if (all.size() <= MOST_TRIALS) {
            return all;
        }
        Set<Integer> kept = new TreeSet<>(all.subList(all.size() - MOST_TRIALS / 5, all.size()));
        history.ranking().stream().limit(2 * MOST_TRIALS / 5).forEach(kept::add);
        List<Integer> others = all.stream().filter(i -> !kept.contains(i)).toList();
        int room = MOST_TRIALS - kept.size();
        IntStream.range(0, room).forEach(k -> kept.add(others.get((int) ((long) k * others.size() / room))));
        return List.copyOf(kept);
    }
}
