package org.certune.optimizer;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.Seed;
import org.certune.core.search.Acquisition;
import org.certune.core.search.Belief;
import org.certune.core.search.FrontBelief;
import org.certune.core.search.Posterior;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.SearchStrategy;
import org.certune.core.search.SearchStrategyProvider;
import org.certune.core.search.Surrogate;
import org.certune.core.search.TradeOffAcquisition;
import org.certune.core.search.Trial;
import org.certune.numerics.Pareto;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.optimizer.acquisition.Tails;

/** Constrained Bayesian optimization (Gardner et al., 2014; Gelbart, Snoek and Adams, 2014). */
@Help("Tries the point with the most promise times probability of feasibility; until one is feasible, the likeliest.")
public final class Bayesian implements SearchStrategyProvider<Bayesian.Options> {
    public record Options(
            @Help("The model of the objective and of each constraint.") @Default("gaussian-process")
            Surrogate surrogate,

            @Help("What a trial is worth, if it proves feasible.") @Default("expected-improvement")
            Acquisition acquisition) {}

    @Override
    public String id() {
        return "bayesian";
    }

    @Override
    public SearchStrategy create(Options options) {
        return new Search(options);
    }

    private static final class Search extends ModelBasedSearch {
        /** A share of the objective, below the error with which a few hundred scenarios estimate it. */
        private static final double NEGLIGIBLE = 0.005;

        /** Trials that must have gained nothing, besides one for each parameter. */
        private static final int PATIENCE = 2;

        Search(Options options) {
            super(options.surrogate(), options.acquisition());
        }

        @Override
        public boolean tradesOff() {
            return acquisition instanceof TradeOffAcquisition;
        }

        @Override
        ToDoubleFunction<double[]> score(History history, List<double[]> candidates, Seed seed) {
            List<Requirement> requirements = Requirement.all(surrogate, history);
            if (history.feasible().isEmpty()) {
                return site -> Requirement.logProbability(requirements, site);
            }
            if (fillsGap(history)) {
                return site -> Math.log(history.squaredDistanceToNearest(site) + Double.MIN_NORMAL)
                        + Requirement.logProbability(requirements, site);
            }
            ToDoubleFunction<double[]> worth = history.isTradeOff()
                    ? ((TradeOffAcquisition) acquisition).logFrontWorth(frontBelief(history), seed)
                    : acquisition.logWorth(belief(history, candidates), seed);
            return site -> worth.applyAsDouble(site) + Requirement.logProbability(requirements, site);
        }

        /**
         * A front always has some volume to gain between its points, so its trials crowd, and models that are fitted to
         * them grow sure of ranges that no trial has seen. So in the first third every other trial fills a gap.
         */
        private static boolean fillsGap(History history) {
            return history.isTradeOff()
                    && history.size() % 2 == 0
                    && history.size() <= history.problem.evaluations() / 3;
        }

        /** The latest trials have hardly bettered the best, and the models expect little of any point in the space. */
        @Override
        public boolean converged(SearchProblem problem, List<Trial> trials, Seed seed) {
            History history = new History(problem, trials);
            int patience = PATIENCE + problem.dimensions().size();
            if (problem.noisy() || trials.size() < InitialDesign.size(problem) + 2 * patience || history.isTradeOff()) {
                return false;
            }
            double best = least(trials);
            double negligible = NEGLIGIBLE * Math.abs(best);
            if (!(least(trials.subList(0, trials.size() - patience)) - best < negligible)) {
                return false;
            }
            Maximiser maximiser =
                    new Maximiser(history, seed.derive(trials.size()).derive("convergence"));
            Belief belief = belief(history, maximiser.candidates());
            List<Requirement> requirements = Requirement.all(surrogate, history);
            ToDoubleFunction<double[]> logGain =
                    site -> Tails.logExpectedShortfall(belief.objective().predict(site), belief.incumbent())
                            + Requirement.logProbability(requirements, site);
            return logGain.applyAsDouble(history.space.site(maximiser.best(logGain)))
                    < Math.log(negligible / patience * belief.unit());
        }

        private static double least(List<Trial> trials) {
            return trials.stream()
                    .filter(Trial::feasible)
                    .mapToDouble(Trial::objective)
                    .reduce(Double.POSITIVE_INFINITY, Math::min);
        }

        private Belief belief(History history, List<double[]> candidates) {
            List<Integer> feasible = history.feasible();
            Response objective = objective(history);
            int best = Collections.min(feasible, Comparator.comparingDouble(i -> estimate(history, objective, i)));
            return new Belief(
                    objective.posterior(),
                    estimate(history, objective, best),
                    objective.unit(history.trials.get(best).objective()),
                    feasible.stream().map(history.sites::get).toList(),
                    candidates);
        }

        private FrontBelief frontBelief(History history) {
            List<double[]> front = history.costs(history.front());
            List<double[]> costs = Tabulate.list(front.get(0).length, j -> history.values(trial -> trial.costs()[j]));
            List<Posterior> objectives = costs.stream()
                    .map(values -> Response.fit(surrogate, history, values).ofUserValues())
                    .toList();
            return new FrontBelief(objectives, front, reference(costs, front));
        }

        /** Well beyond the front, by as much as the trials differ, or a short front would never learn how far it reaches. */
        private static double[] reference(List<double[]> costs, List<double[]> front) {
            double[] reference = Pareto.reference(front);
            for (int j = 0; j < reference.length; j++) {
                Quantiles seen = Quantiles.of(Statistics.finite(costs.get(j)));
                reference[j] += seen.at(0.8) - seen.at(0);
            }
            return reference;
        }
    }
}
