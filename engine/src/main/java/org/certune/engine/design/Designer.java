package org.certune.engine.design;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.loop.ScenarioRunner;
import org.certune.core.search.SearchStrategy;
import org.certune.core.search.Trial;
import org.certune.engine.Settings;
import org.certune.engine.remote.JobContext;
import org.certune.engine.remote.RemoteTask;
import org.certune.engine.result.Provenance;
import org.certune.engine.result.Published;
import org.certune.engine.search.Searches;
import org.certune.host.study.Bound;
import org.certune.host.study.Study;
import org.certune.inputdesign.DesignProblem;
import org.certune.inputdesign.ExperimentOptions;
import org.certune.inputdesign.InputSearch;
import org.certune.inputdesign.estimation.FitReport;
import org.certune.inputdesign.estimation.MeasuredRun;
import org.certune.inputdesign.estimation.ModelFit;
import org.certune.inputdesign.information.ReplicateJob;
import org.certune.inputdesign.search.SignalSearch;
import org.certune.logs.Table;
import org.certune.problem.DesignOptions;
import org.certune.results.Digest;
import org.certune.results.Json;
import org.certune.results.ResultFolder;
import org.certune.results.ResultTable;

/** The {@code design} and {@code information} commands. */
public record Designer(
        Settings settings,
        ResultFolder folder,
        Searches searches,
        ModelEstimator estimator,
        Workers workers,
        Progress progress) {
    /** The records that a study of input design binds to. */
    public static final List<Class<?>> SECTIONS =
            List.of(ModelEstimator.EstimateSections.class, ExperimentOptions.class, DesignOptions.class);

    /** The designed input. It is written only if it keeps its limits. */
    public static final String INPUT = "input.csv";
    /** The input that {@code information} was given, or the nearest miss of a design. */
    public static final String SCORED = "scored-input.csv";
    /** Each trial of the search. */
    public static final String TRIALS = "trials.csv";

    @Inject
    public Designer {}

    /** The Fisher information of the input in a table, whatever length the study gives. */
    public Published<DesignResult> information(Study study, Path input) {
        return study.locating(() -> {
            Bound<ExperimentOptions> options = study.sections(ExperimentOptions.class);
            List<String> inputs = options.value().model().variables().inputs();
            List<double[][]> earlier = earlier(study, options.value());
            double[][] signal = read(input, inputs);
            DesignResult result = new DesignResult(
                    problem(study, options, Optional.empty(), earlier, signal[0].length)
                            .assess(signal, settings.rootSeed()),
                    inputs,
                    signal[0].length,
                    Optional.empty(),
                    Map.of(),
                    Optional.empty(),
                    Provenance.of(study, settings, Optional.of(Digest.of(signal, earlier))),
                    table(inputs, signal),
                    Optional.empty());
            return new Published<>(
                    result,
                    folder.publish(
                            "information",
                            result,
                            Map.of(SCORED, result.inputTable().csv())));
        });
    }

    public Published<DesignResult> design(Study study) {
        return study.locating(() -> {
            Bound<ExperimentOptions> options = study.sections(ExperimentOptions.class);
            DesignOptions wanted = study.sections(DesignOptions.class).value();
            List<double[][]> earlier = earlier(study, options.value());
            Optional<ModelEstimator.FitToLog> found =
                    Optional.of(study).filter(given -> given.has("data")).map(estimator::fit);
            Optional<ModelFit> fit = found.map(ModelEstimator.FitToLog::fit);
            Provenance provenance = Provenance.of(
                    study,
                    settings,
                    found.map(own -> Digest.of(own.dataDigest(), earlier))
                            .or(() -> earlier.isEmpty() ? Optional.empty() : Optional.of(Digest.of(earlier))));
            Seed seed = settings.rootSeed();
            InputSearch search = InputSearch.screen(
                    problem(study, options, fit, earlier, wanted.length()),
                    wanted.signal(),
                    wanted.search().evaluations(),
                    seed,
                    progress);
            SearchStrategy strategy = wanted.search().strategy();
            List<Trial> trials = searches.run(
                    search.objective(), strategy, seed.derive("strategy"), Digest.of("design", provenance));
            InputSearch.Design design =
                    search.finish(trials, strategy.best(search.objective().problem(), trials, seed.derive("strategy")));

            List<String> inputs = options.value().model().variables().inputs();
            ResultTable trialTable = table(search.objective(), trials);
            DesignResult result = new DesignResult(
                    design.assessment().withWarnings(fit.map(ModelFit::warnings).orElse(List.of())),
                    inputs,
                    wanted.length(),
                    Optional.of(design.description()),
                    design.comparisons(),
                    fit.map(own -> FitReport.of(own).estimates()),
                    provenance,
                    table(inputs, design.signal()),
                    Optional.of(trialTable));
            Map<String, String> files = new TreeMap<>(Map.of(
                    design.assessment().withinLimits() ? INPUT : SCORED,
                    result.inputTable().csv(),
                    TRIALS,
                    trialTable.csv()));
            return new Published<>(result, folder.publish("design", result, files));
        });
    }

    /** The model whose experiments are simulated, for a process that does no more than that. */
    public static StateSpaceModel model(Study study) {
        return study.sections(ExperimentOptions.class).value().model();
    }

    private DesignProblem problem(
            Study study,
            Bound<ExperimentOptions> options,
            Optional<ModelFit> fit,
            List<double[][]> earlier,
            int length) {
        String criterion = Json.MAPPER
                .valueToTree(options.settings())
                .at("/criterion/type")
                .asString();
        ReplicateJob.Runner runner = ReplicateJob.Runner.local(options.value().model(), workers);
        if (study.has("runner")) {
            runner = RemoteTask.ReplicateTask.runner(
                    study.section("runner", ScenarioRunner.class).value(),
                    JobContext.text(study, Optional.empty()),
                    runner);
        }
        return DesignProblem.of(options.value(), criterion, fit.map(ModelFit::next), length, runner, workers)
                .after(earlier, settings.rootSeed());
    }

    private static List<double[][]> earlier(Study study, ExperimentOptions options) {
        List<String> inputs = options.model().variables().inputs();
        return InputException.within(
                "earlier.inputs",
                () -> options.earlier().inputs().stream()
                        .map(file -> read(study.folder().resolve(file), inputs))
                        .toList());
    }

    /** As {@code [input][step]}. */
    private static double[][] read(Path file, List<String> inputs) {
        Table table = Table.read(file, inputs);
        InputException.require(
                table.rows() >= 1 && table.rows() <= MeasuredRun.MOST_SAMPLES,
                "",
                file + " has " + table.rows() + " rows; an experiment has 1 to " + MeasuredRun.MOST_SAMPLES);
        return inputs.stream().map(table::completeNumbers).toArray(double[][]::new);
    }

    private static ResultTable table(List<String> inputs, double[][] signal) {
        return ResultTable.ofColumns(IntStream.range(0, signal.length)
                .mapToObj(i -> Map.entry(inputs.get(i), signal[i]))
                .toList());
    }

    private static ResultTable table(SignalSearch search, List<Trial> trials) {
        List<String> header = new ArrayList<>(List.of("trial", "criterion"));
        header.addAll(search.constraints());
        search.problem().dimensions().forEach(dimension -> header.add(dimension.name()));
        return ResultTable.of(header, IntStream.range(0, trials.size()).mapToObj(index -> {
            Trial trial = trials.get(index);
            return Stream.of(new double[] {index + 1, -trial.objective()}, trial.constraints(), trial.point())
                    .flatMapToDouble(Arrays::stream)
                    .boxed()
                    .toList();
        }));
    }
}
