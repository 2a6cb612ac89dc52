package org.certune.engine.check;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.ControlLaw;
import org.certune.core.plant.Log;
import org.certune.engine.Settings;
import org.certune.engine.control.CertificateBasis;
import org.certune.engine.control.Deployments;
import org.certune.engine.emulator.EmulatorSection;
import org.certune.engine.emulator.Fitted;
import org.certune.engine.result.Provenance;
import org.certune.engine.result.Published;
import org.certune.engine.tune.LoopSimulator;
import org.certune.host.plugin.Catalog;
import org.certune.host.study.Binder;
import org.certune.host.study.Study;
import org.certune.host.study.Yaml;
import org.certune.monitoring.CertificateCheck;
import org.certune.monitoring.CertifiedLoop;
import org.certune.monitoring.Findings;
import org.certune.problem.LaterLogs;
import org.certune.problem.LoopJob;
import org.certune.problem.MeasureSpec;
import org.certune.results.Json;
import org.certune.results.ResultFolder;
import org.certune.results.StoredResult;
import org.certune.runtime.LiveController;
import org.certune.sampling.ClosedLoop;
import tools.jackson.databind.JsonNode;

/** {@code check}: whether the certificate in a result folder still holds, given later logs. */
public record Checker(
        Catalog catalog,
        Deployments deployments,
        ResultFolder out,
        Settings settings,
        Workers workers,
        Progress progress) {
    /** The fields of a check's {@code result.json}, and what its report draws. */
    public record CheckResult(
            @JsonUnwrapped Findings findings,
            String certificateDigest,
            Provenance provenance,
            @JsonIgnore CertificateCheck.Curves curves) {}

    @Inject
    public Checker {}

    public Published<CheckResult> check(Path folder, OptionalInt point, List<Path> logs) {
        LiveController controller = deployments.open(folder, point);
        Deployments.requireNoCertificateIn(out.path());
        StoredResult stored = StoredResult.open(folder);
        InputException.require(
                stored.fields().path("files").has(CertificateBasis.FILE),
                folder + " was written by release 0.1.0, which kept neither the scenarios nor the measures that a check"
                        + " repeats. Its controller still runs; to check it, run `certune certify` on its study with its settings");
        CertificateBasis basis = Json.MAPPER.readValue(stored.file(CertificateBasis.FILE), CertificateBasis.class);
        Study study = new Study(
                folder.resolve(CertificateBasis.FILE),
                Yaml.document(Json.compact(basis.study()), CertificateBasis.FILE),
                new Binder(catalog));
        deployments.requireCertifiedPlugins(stored, study.origins());
        JsonNode promise = stored.fields().at(point.isPresent() ? "/front/" + (point.getAsInt() - 1) : "/certificate");
        CertifiedLoop certified = study.locating(() -> restore(study, basis, controller.law(), promise));
        List<double[][]> later =
                new LaterLogs(study, certified.loop().plant(), controller.guards(), progress).read(logs);
        CertificateCheck.Outcome outcome = CertificateCheck.of(certified, later, workers);
        CheckResult result = new CheckResult(
                outcome.findings(),
                stored.fields().path("checksum").asString(),
                Provenance.of(study, settings, Optional.empty()),
                outcome.curves());
        return new Published<>(result, out.publish("check", result, Map.of()));
    }

    private CertifiedLoop restore(Study study, CertificateBasis basis, ControlLaw law, JsonNode certificate) {
        Log log = basis.log();
        LoopJob job = LoopJob.of(study);
        LoopSimulator simulator = LoopSimulator.prepare(
                job, log, same -> Fitted.restore(EmulatorSection.of(study), log, basis.emulator()), workers);
        List<CertifiedLoop.Promise> promises = new ArrayList<>();
        for (MeasureSpec measure : job.specification().measures()) {
            JsonNode level =
                    certificate.path(measure.floor() ? "floors" : "levels").path(measure.name());
            promises.add(new CertifiedLoop.Promise(
                    measure.name(), measure.floor(), level.asDouble(Double.POSITIVE_INFINITY)));
        }
        Seed seed = settings.rootSeed().derive("check");
        ClosedLoop loop = new ClosedLoop(simulator.plant(), simulator.cases(), law, seed);
        return new CertifiedLoop(
                loop,
                simulator.fitted().emulator(),
                log,
                promises,
                job.options().guarantee());
    }
}
