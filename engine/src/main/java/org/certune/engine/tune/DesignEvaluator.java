package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.certune.bounds.Candidates;
import org.certune.bounds.HardScenarios;
import org.certune.core.InputException;
import org.certune.core.Seed;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Simulation;
import org.certune.core.loop.TuningObjective;
import org.certune.core.search.Score;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.Trial;
import org.certune.host.study.Tunables;
import org.certune.numerics.Tabulate;
import org.certune.problem.Cost;
import org.certune.problem.Specification;
import org.certune.sampling.ScenarioOrder;

/** Runs a design's scenarios for the search, and scores them.  */
final class DesignEvaluator {
    /** The name of the constraint that scenarios run to their end within the data. */
    private static final String SOUND = "unsound scenarios";

    private final LoopSimulator simulator;
    private final Specification specification;
    private final Goal goal;
    private final TuningObjective scoring;
    private final Seed seed;

    private final List<TravelPrice> prices;

    DesignEvaluator(LoopSimulator simulator, TuningObjective scoring, Seed seed) {
        this.simulator = simulator;
        this.specification = simulator.job().specification();
        this.goal = simulator.job().goal();
        this.scoring = scoring;
        this.seed = seed;
        this.prices = TravelPrice.of(simulator);
    }

    SearchProblem problem(int budget) {
        Tunables tunables = simulator.job().tunables();
        return new SearchProblem(
                tunables.dimensions(),
                specification.requirements().size() + 1,
                budget,
                tunables.start().stream().toList(),
                scoring.freshScenarios(),
                tunables::rounded);
    }

    /** A design that its controller refuses is a failed trial, since a box may have such corners. */
    Evaluation evaluate(double[] point, List<Evaluation> earlier) {
        int few = scoring.freshScenarios() ? 0 : scoring.screeningScenarios(goal);
        List<Evaluation> complete =
                earlier.stream().filter(other -> !other.hardest().isEmpty()).toList();
        ScenarioOrder order = complete.isEmpty()
                ? ScenarioOrder.AS_NUMBERED
                : new ScenarioOrder(
                        HardScenarios.first(complete.get(complete.size() - 1).hardest(), scenarios()), false);
        Simulation loop;
        try {
            loop = InterceptedSimulation.remembered(simulator.loop(point, seedOf(point, earlier.size()), order));
        } catch (InputException refused) {
            Trial failed = trial(
                    point,
                    cost -> Double.NaN,
                    Tabulate.filled(specification.measures().size() + 2, Double.NaN));
            return evaluation(
                    failed, m -> Double.NaN, 0, List.of(), List.of(), Optional.ofNullable(refused.getMessage()));
        }
        if (few > 0 && few < scenarios()) {
            Evaluation atBest =
                    evaluation(point, HardScenarios.atBest(simulator.run(loop, few), scenarios()), few, List.of());
            if (!gainsClearly(atBest.trial(), complete)) {
                return atBest;
            }
        }
        Outcomes outcomes = simulator.run(loop, scenarios());
        List<double[]> costs = specification.objectives().stream()
                .map(cost -> costs(cost, outcomes))
                .toList();
        List<Integer> hardest = HardScenarios.of(outcomes, goal, costs, few);
        return evaluation(
                point,
                outcomes,
                scenarios(),
                hardest.stream().map(order::scenarioAt).toList());
    }

    private static boolean gainsClearly(Trial trial, List<Evaluation> complete) {
        return trial.feasible()
                && complete.stream()
                        .map(Evaluation::trial)
                        .noneMatch(other -> other.feasible() && Candidates.isAsGood(other.costs(), trial.costs()));
    }

    private double[] costs(Cost cost, Outcomes outcomes) {
        return TravelPrice.added(prices, cost.of(outcomes), outcomes);
    }

    private Trial trial(double[] point, Outcomes outcomes) {
        return trial(
                point,
                cost -> score(outcomes, costs(cost, outcomes))[0],
                score(outcomes, specification.objectives().get(0).of(outcomes)));
    }

    /** Names what {@link TuningObjective#score} gives by position. */
    private Trial trial(double[] point, ToDoubleFunction<Cost> objective, double[] score) {
        List<Score> excesses = new ArrayList<>();
        specification
                .requirements()
                .forEach(measure -> excesses.add(new Score(measure.name(), score[1 + excesses.size()])));
        excesses.add(new Score(SOUND, score[1 + excesses.size()]));
        String priced = prices.isEmpty() ? "" : " with the price of travel";
        List<Score> objectives = specification.objectives().stream()
                .map(cost -> new Score(cost.name() + priced, objective.applyAsDouble(cost)))
                .toList();
        return new Trial(point, objectives, excesses);
    }

    private double[] score(Outcomes outcomes, double[] cost) {
        return scoring.score(outcomes, goal, cost);
    }

    private Evaluation evaluation(double[] point, Outcomes outcomes, int ran, List<Integer> hardest) {
        Trial trial = trial(point, outcomes);
        List<String> outside = Arrays.stream(outcomes.leftBy())
                .filter(signal -> signal != Outcomes.STAYED)
                .distinct()
                .sorted()
                .mapToObj(simulator.plant().signals().all()::get)
                .toList();
        Optional<String> failure =
                outcomes.firstFailure().filter(cause -> isUnsound(trial(point, withinTheLog(outcomes))));
        IntToDoubleFunction statistic = m -> score(outcomes, outcomes.values()[m])[0];
        return evaluation(trial, statistic, ran, hardest, isUnsound(trial) ? outside : List.of(), failure);
    }

    private boolean isUnsound(Trial trial) {
        return trial.failed()
                || trial.constraints()[specification.requirements().size()] > 0;
    }

    /** As if no scenario had left it, to tell whether failures alone are too many. */
    private static Outcomes withinTheLog(Outcomes outcomes) {
        int[] stayed = new int[outcomes.count()];
        Arrays.fill(stayed, Outcomes.STAYED);
        return new Outcomes(
                outcomes.values(), stayed, outcomes.steps(), outcomes.movedInputs(), outcomes.firstFailure());
    }

    /** A requirement shows the statistic that judged it. */
    private Evaluation evaluation(
            Trial trial,
            IntToDoubleFunction statistic,
            int ran,
            List<Integer> hardest,
            List<String> outside,
            Optional<String> failure) {
        double[] statistics = Tabulate.values(goal.limits().length, statistic);
        int[] requirements = goal.requirements();
        for (int r = 0; r < requirements.length; r++) {
            statistics[requirements[r]] = goal.limits()[requirements[r]] + trial.constraints()[r];
        }
        Map<String, Object> parameters = simulator.job().tunables().parameters(trial.point());
        return new Evaluation(
                trial, parameters, specification.named(statistics, any -> true), ran, hardest, outside, failure);
    }

    /** The seed of a trial's scenarios. Fresh ones also certify it. */
    Seed seedOf(double[] point, int index) {
        return scoring.freshScenarios()
                ? simulator.certifyingSeed(seed, List.of(point), scenarios()).derive(index)
                : seed;
    }

    int scenarios() {
        return scoring.scenarios(goal);
    }
}
