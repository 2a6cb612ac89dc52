package org.certune.engine.design;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.Progress;
import org.certune.core.Workers;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.plant.Log;
import org.certune.engine.Settings;
import org.certune.engine.result.Provenance;
import org.certune.engine.result.Published;
import org.certune.host.study.Node;
import org.certune.host.study.Study;
import org.certune.inputdesign.estimation.EstimatedPrior;
import org.certune.inputdesign.estimation.EstimationOptions;
import org.certune.inputdesign.estimation.MeasuredRun;
import org.certune.inputdesign.estimation.ModelFit;
import org.certune.inputdesign.estimation.ParameterEstimation;
import org.certune.inputdesign.information.EstimatorOptions;
import org.certune.problem.LogSource;
import org.certune.results.Digest;
import org.certune.results.ResultFolder;

/** The {@code estimate} command, and the estimates that {@code design} and a prior plant model start from. */
public record ModelEstimator(Settings settings, ResultFolder folder, Workers workers, Progress progress) {
    /** Each reading beside the model's simulation and prediction. */
    public static final String RESIDUALS = "residuals.csv";

    /** The sections that it reads besides {@code data}. */
    record EstimateSections(
            @Help("The plant's equations, with first guesses of the parameters.") @Default("formula")
            StateSpaceModel model,

            @Help("What is known of the parameters apart from the data.") @Default("{}")
            EstimationOptions estimation,

            @Help("Which filter is used.") @Default("{}") EstimatorOptions estimator) {}

    /** A fit, with the digest of the logs that it was made on. */
    record FitToLog(ModelFit fit, String dataDigest, double sampleTime, BooleanSupplier helpsAsPrior) {}

    @Inject
    public ModelEstimator {}

    public Published<EstimateResult> estimate(Study study) {
        return study.locating(() -> {
            FitToLog found = fit(study);
            Provenance provenance = Provenance.of(study, settings, Optional.of(found.dataDigest()));
            EstimateResult result = EstimateResult.of(found.fit(), found.sampleTime(), provenance);
            return new Published<>(
                    result,
                    folder.publish(
                            "estimate", result, Map.of(RESIDUALS, result.table().csv())));
        });
    }

    /**
     * The study with its own model and that model's estimates written into {@code emulator.prior}, if that asks for
     * them. What is stored or sent to a cluster then stands alone.
     */
    public Study withEstimatedPrior(Study study) {
        Node prior = study.root().child("emulator").child("prior");
        if (!prior.words().toList().equals(List.of(EstimatedPrior.ID)) || !study.has("model")) {
            return study;
        }
        FitToLog found = study.locating(() -> fit(study));
        ModelFit fit = found.fit();
        fit.warnings().forEach(progress::note);
        if (!found.helpsAsPrior().getAsBoolean()) {
            progress.note("the model is left out as a prior, since it has a slow state that data.outputs do not show;"
                    + " log that state to use it");
            Node emulator = study.root().child("emulator");
            Map<String, Node> others = new LinkedHashMap<>(emulator.children());
            others.remove("prior");
            return with(study, List.of("emulator"), new Node.Mapping(others, emulator.line()));
        }
        Map<String, Node> values = new LinkedHashMap<>();
        fit.estimates().stream()
                .limit(fit.values().length)
                .forEach(estimate ->
                        values.put(estimate.name(), new Node.Scalar(Numbers.exact(estimate.value()), prior.line())));
        Node given = study.root().child("model");
        Node model = given instanceof Node.Mapping && given.child("type").isBlank()
                ? given.with(List.of("type"), new Node.Scalar("formula", given.line()))
                : given;
        Node filled = new Node.Mapping(Map.of(), prior.line())
                .with(List.of("type"), new Node.Scalar(EstimatedPrior.ID, prior.line()))
                .with(List.of("model"), model)
                .with(List.of("parameters"), new Node.Mapping(values, prior.line()));
        return with(study, List.of("emulator", "prior"), filled);
    }

    private static Study with(Study study, List<String> keys, Node value) {
        return new Study(study.file(), study.root().with(keys, value), study.binder());
    }

    FitToLog fit(Study study) {
        EstimateSections sections = study.sections(EstimateSections.class).value();
        LogSource data = LogSource.of(study);
        StateSpaceModel model = sections.model();
        Optional<Double> sampleTime = model.sampleTime().stream().boxed().findFirst();
        List<Log> logs = data.readExperiments(sampleTime, progress);
        // Rows with no clock are the model's own samples.
        boolean timed =
                !data.options().time().isEmpty() || data.options().sampleTime().isPresent();
        double period = sampleTime.orElse(logs.get(0).period());
        List<MeasuredRun> runs = new ArrayList<>();
        ToIntFunction<Log> samplesPerRow = log -> timed ? MeasuredRun.samplesPerRow(model, log.period()) : 1;
        for (Log log : logs) {
            InputException.require(
                    sampleTime.isPresent() || Math.abs(log.period() / period - 1) < 1e-3,
                    "data.files",
                    "their periods differ; give model.sampleTime, the time of one step of the model");
            int samples = samplesPerRow.applyAsInt(log);
            if (samples > 1) {
                progress.note("each row of the data lasts " + samples + " of the model's samples");
            }
            runs.addAll(MeasuredRun.of(log, model, samples));
            MeasuredRun.requireWithinLimit(
                    runs.stream().mapToLong(MeasuredRun::rows).sum());
        }
        ModelFit fit = new ParameterEstimation(model, sections.estimation(), sections.estimator())
                .fit(runs, settings.rootSeed().derive("estimate"), workers, progress);
        return new FitToLog(
                fit,
                Digest.ofText(logs.stream().map(Digest::ofLog).toList().toString()),
                period,
                () -> EstimatedPrior.helps(model, fit, runs.get(0), samplesPerRow.applyAsInt(logs.get(0))));
    }
}
