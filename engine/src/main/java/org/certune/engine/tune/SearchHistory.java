package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Progress;
import org.certune.core.search.Dimension;
import org.certune.core.search.Score;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.Trial;
import org.certune.optimizer.SearchLoop;
import org.certune.results.ResultTable;

/** How the search of {@code tune} went. */
public record SearchHistory(SearchLoop<Evaluation> loop, List<Evaluation> evaluations) {
    private static final int TRIALS_BEYOND = 6;

    public List<Dimension> dimensions() {
        return loop.problem().dimensions();
    }

    public List<Trial> trials() {
        return loop.trials(evaluations);
    }

    Trial trialAt(double[] design) {
        return trials().stream()
                .filter(trial -> Arrays.equals(trial.point(), design))
                .findFirst()
                .orElseThrow();
    }

    /** What the search came to believe around a design. */
    List<SearchSlice> slices(double[] design) {
        return loop.strategy()
                .outlook(loop.problem(), trials())
                .map(beliefs -> SearchSlice.through(design, dimensions(), beliefs))
                .orElse(List.of());
    }

    /** The best design of a few more trials, in a search that may leave the log. It shows what a test should cover. */
    double[] bestBeyondTheLog() {
        SearchProblem problem = loop.problem();
        int budget = evaluations.size() + TRIALS_BEYOND;
        SearchProblem longer = new SearchProblem(
                dimensions(), problem.constraints(), budget, problem.starts(), problem.noisy(), problem.rounding());
        SearchLoop<Evaluation> freed = new SearchLoop<>(
                longer, loop.strategy(), loop.seed(), false, loop.evaluate(), Evaluation::ifTheLogSufficed);
        List<Trial> trials = freed.trials(freed.run(evaluations, all -> {}, Progress.SILENT));
        return trials.get(loop.strategy().best(longer, trials, loop.seed())).point();
    }

    /** One row for each trial: its settings, its objectives, its measures, and why it was infeasible. */
    ResultTable table() {
        Evaluation first = evaluations.get(0);
        List<String> objectives =
                first.trial().objectives().stream().map(Score::name).toList();
        List<String> measures = first.measures().keySet().stream()
                .filter(name -> !objectives.contains(name))
                .toList();
        List<String> header = new ArrayList<>(List.of("trial"));
        List.of(first.parameters().keySet(), objectives, measures).forEach(header::addAll);
        header.addAll(List.of("feasible", "scenarios", "reason"));
        return ResultTable.of(header, IntStream.range(0, evaluations.size()).mapToObj(index -> {
            Evaluation evaluation = evaluations.get(index);
            List<Object> row = new ArrayList<>(List.of(index + 1));
            row.addAll(evaluation.parameters().values());
            evaluation.trial().objectives().forEach(objective -> row.add(objective.value()));
            measures.forEach(name -> row.add(evaluation.measures().get(name)));
            row.addAll(List.of(evaluation.trial().feasible(), evaluation.scenarios(), reason(evaluation)));
            return row;
        }));
    }

    private static String reason(Evaluation evaluation) {
        return Stream.of(
                        evaluation.broken().stream().map(measure -> "breaks " + measure),
                        evaluation.outside().stream().map(signal -> "takes " + signal + " outside the log"),
                        evaluation.failure().stream())
                .flatMap(reasons -> reasons)
                .collect(Collectors.joining("; "));
    }
}
