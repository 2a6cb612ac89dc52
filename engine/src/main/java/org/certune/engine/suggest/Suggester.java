package org.certune.engine.suggest;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.search.Dimension;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.SearchStrategy;
import org.certune.core.search.Trial;
import org.certune.engine.Settings;
import org.certune.host.study.Node;
import org.certune.host.study.Study;
import org.certune.host.study.Tunables;
import org.certune.numerics.Pareto;
import org.certune.problem.Limited;
import org.certune.problem.MeasureOptions;
import org.certune.problem.Minimize;
import org.certune.problem.SearchOptions;
import org.certune.problem.Specification;
import org.certune.problem.TrialTable;
import org.certune.problem.UntypedMeasure;

/** {@code suggest}: one step of a search whose trials are made on a rig, or in another simulator. */
public record Suggester(Settings settings, Progress progress) {

    /** The one section of a loop's study that is read here as it is there. */
    public record MinimizeSection(List<Minimize> minimize) {}

    @Inject
    public Suggester {}

    /** The same study, table and seed give the same suggestion. */
    public Suggestion suggest(Study study, Path trialTable) {
        Tunables tunables = tunables(study);
        SearchOptions options = SearchOptions.of(study);
        Specification specification = specification(study);
        options.check(specification);
        TrialTable table = TrialTable.read(trialTable, tunables, specification);
        // Not declared noisy: the surrogates learn what noise there is, and no trial is spent on a repeat.
        SearchProblem problem = new SearchProblem(
                tunables.dimensions(),
                specification.requirements().size(),
                options.budget(tunables.all().size(), specification),
                tunables.start().stream().toList(),
                false,
                tunables::rounded);
        SearchStrategy strategy = options.strategy();
        Seed seed = settings.rootSeed().derive("strategy");
        List<Trial> trials = table.trials();
        double[] next = tunables.rounded(strategy.ask(problem, trials, seed));
        noteOddities(tunables, trials, next);
        Optional<Suggestion.Best> best = trials.stream().allMatch(Trial::failed)
                ? Optional.empty()
                : Optional.of(row(tunables, table, strategy.best(problem, trials, seed)));
        List<Integer> feasible = IntStream.range(0, trials.size())
                .filter(row -> trials.get(row).feasible())
                .boxed()
                .toList();
        Optional<List<Suggestion.Best>> front = Optional.of(
                        Pareto.front(feasible, row -> trials.get(row).costs()))
                .filter(rows -> specification.isTradeOff())
                .map(rows -> rows.stream().map(row -> row(tunables, table, row)).toList());
        return new Suggestion(tunables.parameters(next), trials.size(), best, front);
    }

    /** A controller's type, where there is one, tells which options are whole numbers. */
    private static Tunables tunables(Study study) {
        boolean typed = study.root().child("controller").children().containsKey("type");
        Tunables tunables = typed ? Tunables.of(study) : Tunables.marked(study);
        InputException.require(
                !tunables.all().isEmpty(),
                "controller",
                "nothing is marked for tuning; write an option as in controller: {kp: {tune: [0.1, 10]}}");
        return tunables;
    }

    private static Specification specification(Study study) {
        Node section = study.root().child("measures");
        InputException.require(
                section instanceof Node.Mapping && !section.isBlank(),
                "measures",
                "name what each trial measures, as in measures: {error: {}, overshoot: {atMost: 0.1}}");
        Map<String, Limited> limits = new LinkedHashMap<>();
        section.children()
                .forEach((name, node) ->
                        limits.put(name, InputException.within("measures." + name, () -> limit(study, node))));
        Specification specification = Specification.of(
                limits, study.sections(MinimizeSection.class).value().minimize());
        specification.checkDirections(limits);
        return specification;
    }

    /** A measure with a type is checked as {@code tune} would, so that a misspelt limit is never passed over. */
    private static Limited limit(Study study, Node measure) {
        return measure.children().containsKey("type")
                ? study.binder().bind(measure, MeasureOptions.class).value()
                : study.binder().bind(measure, UntypedMeasure.class).value();
    }

    private static Suggestion.Best row(Tunables tunables, TrialTable table, int row) {
        Map<String, Double> measures = new LinkedHashMap<>();
        table.measured().forEach((name, values) -> measures.put(name, values[row]));
        Trial trial = table.trials().get(row);
        return new Suggestion.Best(row + 1, trial.feasible(), tunables.parameters(trial.point()), measures);
    }

    private void noteOddities(Tunables tunables, List<Trial> trials, double[] next) {
        long failed = trials.stream().filter(Trial::failed).count();
        if (failed > 0) {
            progress.note(failed + " of " + trials.size() + " trials lack a measure, and count as failed");
        }
        for (int d = 0; d < next.length; d++) {
            int column = d;
            if (tunables.dimensions().get(d) instanceof Dimension.Range range
                    && !trials.stream().allMatch(trial -> range.bounds().contains(trial.point()[column]))) {
                progress.note("some trials have " + range.name() + " outside its range; they still guide the search");
            }
        }
        if (trials.stream().anyMatch(trial -> Arrays.equals(trial.point(), next))) {
            progress.note("every design has been tried, so this one is a repeat");
        }
    }
}
