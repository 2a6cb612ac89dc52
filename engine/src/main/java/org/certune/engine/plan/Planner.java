package org.certune.engine.plan;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.Interval;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.Plant;
import org.certune.core.plant.Band;
import org.certune.core.plant.Log;
import org.certune.engine.Settings;
import org.certune.engine.emulator.EmulatorTables;
import org.certune.engine.emulator.Emulators;
import org.certune.engine.plan.PlanResult.Prospect;
import org.certune.engine.result.Published;
import org.certune.engine.tune.Certification;
import org.certune.engine.tune.ChosenDesign;
import org.certune.engine.tune.DesignSearch;
import org.certune.engine.tune.Limitations;
import org.certune.engine.tune.LoopSimulator;
import org.certune.host.study.Study;
import org.certune.inputdesign.plan.PlannedTest;
import org.certune.inputdesign.plan.PlanningCase;
import org.certune.inputdesign.plan.PlanningCase.Knowledge;
import org.certune.inputdesign.plan.PlantTestOptions;
import org.certune.inputdesign.plan.Shortfall;
import org.certune.inputdesign.plan.TestPlanner;
import org.certune.inputdesign.plan.TestSheet;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.problem.LogSource;
import org.certune.problem.LoopJob;
import org.certune.problem.SearchOptions;
import org.certune.results.ResultFolder;
import org.certune.results.ResultTable;
import org.certune.sampling.ClosedLoop;
import org.certune.sampling.scenario.Scenario;
import org.certune.sampling.scenario.Scenarios;
import org.certune.validation.Objection;

/**
 * The {@code plan} command. It tunes on the log, plans a test for that loop, and rehearses the test: it adds a typical
 * plant's answer to the log, and fits and tunes again.
 */
public record Planner(Settings settings, ResultFolder folder, Emulators emulators, Workers workers, Progress progress) {
    /** The test, one row for each period. */
    public static final String INPUT = "input.csv";

    /** Each signal's expected response, with its band. */
    public static final String EXPECTED = "expected.csv";

    /** The section that only {@code plan} reads. */
    public record PlanSections(
            @Help("What the next plant test may do.") @Default("{}")
            PlantTestOptions experiment) {}

    /** Scenarios over which a start that is drawn is averaged. */
    private static final int DRAWS = 64;

    @Inject
    public Planner {}

    public Published<PlanResult> plan(Study study) {
        return study.locating(() -> {
            PlantTestOptions options =
                    study.sections(PlanSections.class).value().experiment();
            LoopJob job = LoopJob.of(study);
            SearchOptions search = SearchOptions.of(study);
            DesignSearch.check(job, search);
            Log log = emulators.readLog(study);
            Scenarios scenarios = LoopSimulator.firstScenarios(job, log);
            TestPlanner.check(options, log, rest(scenarios), scenarios.steps());
            LoopSimulator simulator = LoopSimulator.prepare(job, log, given -> emulators.fit(study, given), workers);
            ChosenDesign chosen = tune(simulator, search);
            Certification now = chosen.design();
            // Today's tuning or, where the study gives none, the best so far.
            double[] present = job.tunables().start().orElse(now.point());
            PlanningCase planning = planningCase(simulator, chosen, present);
            PlannedTest test = new TestPlanner(
                            planning, options, settings.rootSeed().derive("plan"), workers, progress)
                    .plan(search.strategy());

            boolean replacesLog = now.objections().stream().anyMatch(PlanResult::outdatesLog);
            Log kept = replacesLog ? new Log(log.signals(), log.period(), List.of()) : log;
            List<Prospect> outlook = new ArrayList<>(List.of(Prospect.of(0, job, now)));
            if (test.forecast().isPresent() && test.isSafe()) {
                progress.note("rehearsing the test on a simulated plant");
                LoopSimulator rehearsal = LoopSimulator.prepare(
                        job, test.after(kept), longer -> emulators.fitAfresh(study, longer, progress), workers);
                outlook.add(Prospect.of(
                        test.steps() * log.period(),
                        job,
                        tune(rehearsal, search).design()));
            }
            TestSheet sheet = TestSheet.of(test, planning);
            PlanResult result = new PlanResult(
                    sheet,
                    outlook.size() == 1
                            || outlook.get(1).improvesOn(outlook.get(0))
                            || sheet.shortfalls().stream().anyMatch(Shortfall::narrows),
                    replacesLog,
                    test.closedLoop()
                                    && (test.forecast().isPresent()
                                            || job.tunables().start().isPresent())
                            ? job.tunables().parameters(present)
                            : Map.of(),
                    outlook,
                    PlanResult.byLength(test, outlook),
                    LogSource.of(study).units().time(),
                    simulator.provenance(settings),
                    EmulatorTables.Names.of(study),
                    ResultTable.ofColumns(TestSheet.columns(test, planning)),
                    expected(test.forecast().map(PlannedTest.Forecast::expected).orElse(List.of()), log));
            Map<String, String> files = test.isSafe()
                    ? Map.of(
                            INPUT,
                            result.input().csv(),
                            EXPECTED,
                            result.expected().csv())
                    : Map.of();
            return new Published<>(result, folder.publish("plan", result, files));
        });
    }

    private ChosenDesign tune(LoopSimulator simulator, SearchOptions search) {
        return new DesignSearch(simulator, search, settings.rootSeed(), progress).choose();
    }

    private static PlanningCase planningCase(LoopSimulator simulator, ChosenDesign chosen, double[] present) {
        Certification now = chosen.design();
        Plant plant = simulator.plant();
        ClosedLoop tuned = now.loop();
        return new PlanningCase(
                simulator.fitted().log(),
                plant,
                rest(simulator.scenarios()),
                simulator.scenarios().steps(),
                tuned::on,
                needed(simulator, chosen),
                simulator.loop(present, tuned.seed()).law(),
                now.objections().stream()
                        .map(Planner::knowledge)
                        .max(Comparator.naturalOrder())
                        .orElse(Knowledge.SOUND),
                simulator.fitted().assessment().objections().stream()
                        .filter(objection -> knowledge(objection).compareTo(Knowledge.UNMOVED) >= 0)
                        .map(objection -> ((Objection.AboutInput) objection).input())
                        .collect(Collectors.toSet()));
    }

    /** The set points, which a cautious design may never reach, and where better designs go beyond the log. */
    private static Map<String, Interval> needed(LoopSimulator simulator, ChosenDesign chosen) {
        Certification now = chosen.design();
        List<Scenario> drawn =
                Tabulate.list(DRAWS, draw -> simulator.scenarios().draw(new Seed(draw), 0));
        Map<String, Interval> needed = new HashMap<>();
        for (int output : simulator.plant().tracked()) {
            DoubleSummaryStatistics asked = Statistics.summary(Tabulate.joined(drawn, own -> own.setpoints()[output]));
            needed.put(simulator.plant().signals().outputs().get(output), new Interval(asked.getMin(), asked.getMax()));
        }
        chosen.search().stream()
                .filter(search -> now.levels().isPresent())
                .flatMap(search -> Limitations.of(simulator, search, List.of(now)).log().stream())
                .forEach(beyond -> needed.merge(
                        beyond.signal(),
                        beyond.needed(),
                        (one, other) ->
                                new Interval(Math.min(one.low(), other.low()), Math.max(one.high(), other.high()))));
        return needed;
    }

    /** Each signal's value when the test begins. */
    private static double[] rest(Scenarios scenarios) {
        return Quantiles.medians(
                Tabulate.list(DRAWS, draw -> scenarios.draw(new Seed(draw), 0).rest()));
    }

    private static Knowledge knowledge(Objection objection) {
        if (objection instanceof Objection.OnlyFeedback) {
            return Knowledge.FEEDBACK_ONLY;
        } else if (objection instanceof Objection.NoSkill) {
            return Knowledge.FAINT;
        }
        return objection instanceof Objection.ConstantInput ? Knowledge.UNMOVED : Knowledge.ROUGH;
    }

    private static ResultTable expected(List<Band> bands, Log log) {
        return ResultTable.of(
                List.of("signal", "time", "median", "p05", "p95"),
                IntStream.range(0, bands.size()).boxed().flatMap(signal -> {
                    Band band = bands.get(signal);
                    String name = log.signals().all().get(signal);
                    return IntStream.range(0, band.mean().length)
                            .mapToObj(step -> List.of(
                                    name, step * log.period(), band.mean()[step], band.low()[step], band.high()[step]));
                }));
    }
}
