package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Outcomes;
import org.certune.engine.emulator.EmulatorTables;
import org.certune.engine.emulator.Fitted;
import org.certune.numerics.Tabulate;
import org.certune.problem.Cost;
import org.certune.problem.LoopJob;
import org.certune.problem.MeasureSpec;
import org.certune.results.Json;
import org.certune.results.ResultTable;
import org.certune.sampling.ClosedLoop;
import org.certune.systems.local.LocalAnalysis;

/**
 * The tables behind a {@link LoopResult}, which the result folder stores and the report draws.
 *
 * @param measures each measure's value in each certifying scenario, up to a spreadsheet's worth
 * @param bad whether each of those scenarios is bad
 * @param responses for each case; {@code startResponses} are those of today's tuning, if the study gives it
 * @param objectives those that {@code minimize} names
 * @param sensitivity absent for a controller with no linear form
 */
public record LoopEvidence(
        LoopKey key,
        EmulatorTables emulator,
        Map<String, double[]> measures,
        List<Boolean> bad,
        List<ResponseBands> responses,
        List<ResponseBands> startResponses,
        Optional<ResultTable> sensitivity,
        Optional<SearchHistory> search,
        List<Cost> objectives,
        List<SearchSlice> slices) {
    private static final int MOST_ROWS = 100_000;

    /** Of today's tuning, which is drawn only for comparison. */
    private static final int START_SCENARIOS = 64;

    /** Runs the few scenarios that the pictures need. */
    static LoopEvidence simulate(LoopSimulator simulator, ChosenDesign chosen, SampleRuns runs, Seed root) {
        LoopJob job = simulator.job();
        Certification design = chosen.design();
        Outcomes outcomes = design.outcomes();
        int rows = Math.min(MOST_ROWS, outcomes.count());
        Map<String, double[]> measures = new LinkedHashMap<>();
        for (MeasureSpec measure : job.specification().measures()) {
            double[] oriented = outcomes.values()[measures.size()];
            measures.put(measure.name(), Tabulate.values(rows, s -> measure.orient(oriented[s])));
        }
        Fitted fitted = simulator.fitted();
        Workers workers = simulator.workers();
        List<ResponseBands> startResponses = chosen.start()
                .filter(start -> !Arrays.equals(start.point(), design.point()))
                .map(start -> {
                    int scenarios = Math.min(START_SCENARIOS, start.outcomes().count());
                    return responses(job, SampleRuns.of(start.loop(), scenarios, workers), start.outcomes(), chosen);
                })
                .orElse(List.of());
        return new LoopEvidence(
                LoopKey.of(simulator),
                EmulatorTables.of(job.study(), fitted, fitted.validation(), LocalAnalysis.FEW_PLANTS, root, workers),
                measures,
                Tabulate.list(rows, scenario -> design.plan().goal().bad(outcomes, scenario)),
                responses(job, runs, outcomes, chosen),
                startResponses,
                SensitivityTable.of(runs, workers),
                chosen.search(),
                job.specification().stated(),
                chosen.search().map(history -> history.slices(design.point())).orElse(List.of()));
    }

    private static List<ResponseBands> responses(LoopJob job, SampleRuns runs, Outcomes outcomes, ChosenDesign chosen) {
        double[] cost = chosen.search().isPresent()
                ? job.specification().objectives().get(0).of(outcomes)
                : outcomes.values()[0];
        OptionalInt worst = worstScenario(outcomes, job.goal(), cost);
        ClosedLoop loop = runs.loop();
        return Tabulate.list(
                loop.cases().size(),
                c -> ResponseBands.of(loop, loop.cases().get(c), runs.byCase().get(c), worst));
    }

    /** The furthest past a requirement or, with none broken, the one that cost most. */
    private static OptionalInt worstScenario(Outcomes outcomes, Goal goal, double[] cost) {
        int[] ran = Tabulate.indices(outcomes.count(), s -> !outcomes.failed(s));
        double[] badness = IntStream.of(goal.requirements())
                .filter(m -> IntStream.of(ran).anyMatch(s -> outcomes.values()[m][s] > goal.limits()[m]))
                .mapToObj(m -> outcomes.values()[m])
                .findFirst()
                .orElse(cost);
        return IntStream.of(ran).reduce((a, b) -> badness[b] > badness[a] ? b : a);
    }

    /** The text of each table, by file name. */
    Map<String, String> files() {
        Map<String, String> files = new TreeMap<>(emulator.files());
        files.put("loop.json", Json.pretty(key));
        files.put("scenarios.csv", scenarioTable().csv());
        addCases(files, "closed-loop", responses);
        addCases(files, "closed-loop-start", startResponses);
        sensitivity.ifPresent(table -> files.put("sensitivity.csv", table.csv()));
        search.ifPresent(history -> files.put("trials.csv", history.table().csv()));
        if (!slices.isEmpty()) {
            files.put("search-map.csv", SearchSlice.table(slices).csv());
        }
        return files;
    }

    private static void addCases(Map<String, String> files, String name, List<ResponseBands> cases) {
        for (int c = 0; c < cases.size(); c++) {
            files.put(
                    name + (c == 0 ? "" : "-" + (c + 1)) + ".csv",
                    cases.get(c).table().csv());
        }
    }

    private ResultTable scenarioTable() {
        List<String> header = new ArrayList<>(List.of("scenario", "bad"));
        header.addAll(1, measures.keySet());
        return ResultTable.of(header, IntStream.range(0, bad.size()).mapToObj(scenario -> {
            List<Object> row = new ArrayList<>(List.of(scenario + 1));
            measures.values().forEach(values -> row.add(values[scenario]));
            row.add(bad.get(scenario));
            return row;
        }));
    }
}
