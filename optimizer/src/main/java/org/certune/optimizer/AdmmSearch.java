package org.certune.optimizer;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.search.Belief;
import org.certune.core.search.JointPosterior;
import org.certune.core.search.Posterior;
import org.certune.core.search.Prediction;
import org.certune.numerics.Tabulate;
import org.certune.optimizer.acquisition.Tails;

/** One step of {@link Admmbo}. The state of ADMM is not kept, but replayed from the trials. */
final class AdmmSearch extends ModelBasedSearch {
    private final Admmbo.Options options;

    AdmmSearch(Admmbo.Options options) {
        super(options.surrogate(), options.acquisition());
        this.options = options;
    }

    @Override
    ToDoubleFunction<double[]> score(History history, List<double[]> candidates, Seed seed) {
        Response objective = objective(history);
        double[] estimates = Tabulate.values(
                history.size(),
                i -> history.trials.get(i).failed() ? Double.POSITIVE_INFINITY : estimate(history, objective, i));
        // A constraint that no trial has broken needs no search of its own.
        List<double[]> constraints = history.constraints().stream()
                .filter(values -> Arrays.stream(values).anyMatch(value -> value > 0))
                .toList();
        Consensus admm = new Consensus(history.sites, estimates, constraints, options);
        int step = admm.replay(InitialDesign.size(history.problem));
        ToDoubleFunction<double[]> worth = step == 0
                ? objectiveWorth(history, objective, admm, candidates, seed)
                : copyWorth(history, constraints.get(step - 1), admm, step - 1);
        List<Requirement> success =
                Requirement.success(surrogate, history).stream().toList();
        return site -> worth.applyAsDouble(site) + Requirement.logProbability(success, site);
    }

    private ToDoubleFunction<double[]> objectiveWorth(
            History history, Response objective, Consensus admm, List<double[]> candidates, Seed seed) {
        int best = admm.bestForObjective(history.size());
        Belief belief = new Belief(
                shifted(objective.posterior(), admm::pullOnX),
                admm.objectiveCost(best),
                objective.unit(history.trials.get(best).objective()),
                IntStream.range(0, history.size())
                        .filter(i -> !history.trials.get(i).failed())
                        .mapToObj(history.sites::get)
                        .toList(),
                candidates);
        return acquisition.logWorth(belief, seed);
    }

    /** The expected improvement of [constraint broken] + pull, which takes one of two values at a site. */
    private ToDoubleFunction<double[]> copyWorth(History history, double[] values, Consensus admm, int copy) {
        List<Requirement> requirement =
                Requirement.of(surrogate, history, values).stream().toList();
        double incumbent = admm.copyCost(copy, admm.bestForCopy(copy, history.size()));
        return site -> {
            double room = incumbent - admm.pullOnCopy(copy, site);
            if (room <= 0) {
                return -1e12 * (1 - room); // no gain is possible here: lead back to where one is
            }
            double ifBroken = Math.max(0, room - 1);
            return Tails.logSum(
                    Math.log(ifBroken), Math.log(room - ifBroken) + Requirement.logProbability(requirement, site));
        };
    }

    private static Posterior shifted(Posterior posterior, ToDoubleFunction<double[]> offset) {
        Posterior shifted = site -> posterior.predict(site).shifted(offset.applyAsDouble(site));
        return posterior instanceof JointPosterior joint ? new ShiftedJoint(shifted, joint) : shifted;
    }

    private record ShiftedJoint(Posterior shifted, JointPosterior joint) implements JointPosterior {
        @Override
        public Prediction predict(double[] point) {
            return shifted.predict(point);
        }

        @Override
        public Function<double[], double[]> covarianceWith(List<double[]> others) {
            return joint.covarianceWith(others);
        }

        @Override
        public double noiseVariance() {
            return joint.noiseVariance();
        }
    }
}
