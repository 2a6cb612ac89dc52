package org.certune.engine.tune;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.certune.bounds.Candidates;
import org.certune.bounds.CertificatePlan;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Outcomes;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.Trial;
import org.certune.host.study.Tunables;
import org.certune.optimizer.SearchLoop;
import org.certune.problem.LoopJob;
import org.certune.problem.SearchOptions;
import org.certune.problem.Specification;

/** Searches a study's designs on an emulator, and certifies the winner. It writes nothing. */
public record DesignSearch(LoopSimulator simulator, SearchOptions options, Seed root, Progress progress) {
    /** Enough scenarios to see which inputs a controller moves. */
    private static final int PROBE_SCENARIOS = 4;

    /** Finds the faults that need not wait for the fit. */
    public static void check(LoopJob job, SearchOptions options) {
        job.plan(1, OptionalInt.empty());
        if (job.tunables().all().isEmpty()) {
            return;
        }
        job.specification().checkDirections(job.options().measures());
        options.check(job.specification());
        job.tunables().start();
        LoopJob.withinLimit(options.objective().scenarios(job.goal()));
        InputException.require(
                !options.objective().freshScenarios()
                        || job.options().guarantee().delta()
                                        * options.budget(job.tunables().all().size(), job.specification())
                                < 1,
                "guarantee.delta",
                "with fresh scenarios delta is multiplied by the evaluations, which leaves no confidence; lower it");
    }

    /** From the beginning, keeping nothing to resume from. */
    public ChosenDesign choose() {
        return choose(loop -> loop.run(List.of(), evaluations -> {}, progress));
    }

    ChosenDesign choose(Function<SearchLoop<Evaluation>, List<Evaluation>> runner) {
        Tunables tunables = simulator.job().tunables();
        double[] typical = tunables.firstAccepted(this::accepted);
        if (tunables.all().isEmpty() || !passesGate(typical)) {
            CertificatePlan plan = simulator.job().plan(1, OptionalInt.empty());
            return ChosenDesign.given(
                    Certification.alone(simulator, tunables.start().orElse(typical), plan, root, progress));
        }
        Optional<double[]> start = tunables.start().map(this::accepted);
        Specification specification = simulator.job().specification();
        DesignEvaluator evaluator = new DesignEvaluator(simulator, options.objective(), root.derive("search"));
        SearchProblem problem = evaluator.problem(options.budget(tunables.all().size(), specification));
        boolean stopsEarly = options.evaluations().isEmpty();
        SearchLoop<Evaluation> loop = new SearchLoop<>(
                problem,
                options.strategy(),
                root.derive("strategy"),
                stopsEarly,
                evaluator::evaluate,
                Evaluation::trial);
        List<Evaluation> evaluations = runner.apply(loop);
        List<Trial> trials = loop.trials(evaluations);
        List<Integer> candidates = specification.isTradeOff() && trials.stream().anyMatch(Trial::feasible)
                ? Candidates.ofFront(trials)
                : Candidates.of(trials, options.strategy().best(problem, trials, loop.seed()));
        OptionalInt today = IntStream.range(0, trials.size())
                .filter(index ->
                        start.isPresent() && Arrays.equals(trials.get(index).point(), start.get()))
                .findFirst();
        boolean fresh = options.objective().freshScenarios();
        IntFunction<Certification> certify =
                fresh ? onOwnScenarios(evaluator, trials) : onFreshScenarios(trials, candidates, today);
        Map<Integer, Certification> certified = new HashMap<>();
        return new Selection(simulator, trial -> certified.computeIfAbsent(trial, certify::apply), today)
                .among(candidates, new SearchHistory(loop, evaluations), fresh);
    }

    private double[] accepted(double[] point) {
        simulator.loop(point, root);
        return point;
    }

    /** A search is pointless where the emulator objects to the inputs that this controller moves. */
    private boolean passesGate(double[] typical) {
        Outcomes probe = simulator.run(simulator.loop(typical, root.derive("probe")), PROBE_SCENARIOS);
        return simulator.fitted().against(probe.movedInputs()).isEmpty();
    }

    /** The candidates and today's tuning were chosen without these scenarios, and each is held to its share of δ. */
    private IntFunction<Certification> onFreshScenarios(
            List<Trial> trials, List<Integer> candidates, OptionalInt today) {
        LoopJob job = simulator.job();
        int most = job.specification().isTradeOff() ? Candidates.MOST_OF_FRONT : Candidates.MOST;
        CertificatePlan plan = job.plan(most + (today.isPresent() ? 1 : 0), OptionalInt.empty());
        Seed seed = simulator.certifyingSeed(
                root,
                candidates.stream().map(index -> trials.get(index).point()).toList(),
                plan.scenarios());
        double delta = job.options().guarantee().delta();
        return index -> Certification.of(simulator, trials.get(index).point(), plan, delta, seed, progress);
    }

    /** Every trial was chosen before its own scenarios were drawn, so the bound holds for all of them at δ each. */
    private IntFunction<Certification> onOwnScenarios(DesignEvaluator evaluator, List<Trial> trials) {
        Goal goal = simulator.job().goal();
        CertificatePlan plan = CertificatePlan.ofMaxima(goal, evaluator.scenarios());
        double delta = goal.guarantee().delta() * trials.size();
        return index -> {
            double[] point = trials.get(index).point();
            return Certification.of(simulator, point, plan, delta, evaluator.seedOf(point, index), Progress.SILENT);
        };
    }
}
