package org.certune.optimizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.core.search.Acquisition;
import org.certune.core.search.Dimension;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.SearchStrategy;
import org.certune.core.search.Surrogate;
import org.certune.core.search.Trial;
import org.certune.emulator.surrogate.GaussianSurrogate;
import org.certune.emulator.surrogate.Smoothness;
import org.certune.optimizer.acquisition.ExpectedImprovement;

/** Builds and runs searches for tests. A function returns the objective and then the constraints. */
final class Searches {
    static final Surrogate GAUSSIAN =
            new GaussianSurrogate().create(new GaussianSurrogate.Options(Smoothness.MATERN52));
    static final Acquisition IMPROVEMENT = new ExpectedImprovement().create(new ExpectedImprovement.Options(0));
    static final SearchStrategy DEFAULT = bayesian(GAUSSIAN, IMPROVEMENT);
    static final Seed SEED = new Seed(7);

    private Searches() {}

    record Run(List<Trial> trials, Trial best) {
        long distinctPoints() {
            return trials.stream()
                    .map(trial -> Arrays.toString(trial.point()))
                    .distinct()
                    .count();
        }
    }

    static SearchStrategy bayesian(Surrogate surrogate, Acquisition acquisition) {
        return new Bayesian().create(new Bayesian.Options(surrogate, acquisition));
    }

    static SearchStrategy admmbo(Acquisition acquisition) {
        return new Admmbo().create(new Admmbo.Options(GAUSSIAN, acquisition, 2, 2, 20));
    }

    static Dimension range(double low, double high) {
        return new Dimension.Range("x", new Interval(low, high), false, false);
    }

    static List<Dimension> cube(int size) {
        return Collections.nCopies(size, range(0, 1));
    }

    static SearchProblem problem(List<Dimension> dimensions, int constraints, int evaluations) {
        return new SearchProblem(dimensions, constraints, evaluations, List.of(), false);
    }

    static double[] values(double... values) {
        return values;
    }

    static Run run(SearchProblem problem, UnaryOperator<double[]> function) {
        return run(DEFAULT, problem, function, SEED);
    }

    static Run run(SearchStrategy strategy, SearchProblem problem, UnaryOperator<double[]> function, Seed seed) {
        List<Trial> trials = new ArrayList<>();
        while (trials.size() < problem.evaluations()) {
            double[] point = strategy.ask(problem, trials, seed);
            double[] values = function.apply(point);
            trials.add(new Trial(point, values[0], Arrays.copyOfRange(values, 1, values.length)));
        }
        return new Run(trials, trials.get(strategy.best(problem, trials, seed)));
    }
}
