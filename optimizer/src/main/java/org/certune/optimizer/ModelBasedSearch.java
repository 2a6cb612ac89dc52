package org.certune.optimizer;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.certune.core.InputException;
import org.certune.core.Seed;
import org.certune.core.search.Acquisition;
import org.certune.core.search.JointSurrogate;
import org.certune.core.search.Outlook;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.SearchStrategy;
import org.certune.core.search.Surrogate;
import org.certune.core.search.Trial;
import org.certune.numerics.Pareto;

/** What the strategies share: an opening without a model, the pairing of the plugins, and the recommendation. */
abstract class ModelBasedSearch implements SearchStrategy {
    final Surrogate surrogate;
    final Acquisition acquisition;

    ModelBasedSearch(Surrogate surrogate, Acquisition acquisition) {
        InputException.require(
                !acquisition.needsJointPosterior() || surrogate instanceof JointSurrogate,
                "acquisition",
                "this acquisition function needs joint predictions, which the surrogate does not make; "
                        + "use expected-improvement, or another surrogate");
        this.surrogate = surrogate;
        this.acquisition = acquisition;
    }

    /** The score of a site as the next trial. At least one trial has not failed. */
    abstract ToDoubleFunction<double[]> score(History history, List<double[]> candidates, Seed seed);

    @Override
    public final double[] ask(SearchProblem problem, List<Trial> trials, Seed seed) {
        History history = new History(problem, trials);
        return InitialDesign.next(history, seed).orElseGet(() -> {
            Seed step = seed.derive(trials.size());
            Maximiser maximiser = new Maximiser(history, step.derive("candidates"));
            return maximiser.best(score(history, maximiser.candidates(), step.derive("acquisition")));
        });
    }

    /** With noise, the lowest value is mostly the luckiest, so the posterior mean decides among feasible trials. */
    @Override
    public final int best(SearchProblem problem, List<Trial> trials, Seed seed) {
        History history = new History(problem, trials);
        List<Integer> front = history.front();
        if (history.isTradeOff() && !front.isEmpty()) {
            return front.get(Pareto.compromise(history.costs(front), i -> true));
        }
        if (!problem.noisy() || history.feasible().size() < 2) {
            return history.ranking().get(0);
        }
        Response objective = objective(history);
        return Collections.min(history.feasible(), Comparator.comparingDouble(i -> estimate(history, objective, i)));
    }

    @Override
    public final Optional<Function<double[], Outlook>> outlook(SearchProblem problem, List<Trial> trials) {
        if (trials.stream().allMatch(Trial::failed)) {
            return Optional.empty();
        }
        History history = new History(problem, trials);
        Response objective = objective(history);
        List<Requirement> requirements = Requirement.all(surrogate, history);
        var seen = trials.stream()
                .mapToDouble(Trial::objective)
                .filter(Double::isFinite)
                .summaryStatistics();
        // A constraint that is broken alike in every trial has no model.
        boolean hopeless = history.constraints().stream()
                .anyMatch(values -> values[0] > 0 && Requirement.distinct(values).length == 1);
        return Optional.of(point -> {
            double[] site = history.space.site(point);
            return new Outlook(
                    objective.valueAt(objective.posterior().predict(site).mean(), seen.getMin(), seen.getMax()),
                    hopeless ? 0 : Math.exp(Requirement.logProbability(requirements, site)));
        });
    }

    final Response objective(History history) {
        return Response.fit(surrogate, history, history.values(Trial::objective));
    }

    /** The objective at a trial, on the posterior's scale. */
    static double estimate(History history, Response objective, int trial) {
        return history.problem.noisy()
                ? objective.posterior().predict(history.sites.get(trial)).mean()
                : objective.level(history.trials.get(trial).objective());
    }
}
