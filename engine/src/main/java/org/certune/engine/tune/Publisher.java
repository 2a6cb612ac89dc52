package org.certune.engine.tune;

import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.certune.core.Words;
import org.certune.core.loop.SignalGuard;
import org.certune.core.loop.Status;
import org.certune.engine.Settings;
import org.certune.engine.control.CertificateBasis;
import org.certune.engine.control.Deployment;
import org.certune.engine.emulator.Fitted;
import org.certune.engine.emulator.Wording;
import org.certune.engine.result.Published;
import org.certune.problem.Cost;
import org.certune.problem.LoopJob;
import org.certune.problem.MeasureSpec;
import org.certune.problem.Specification;
import org.certune.results.ResultFolder;
import org.certune.validation.Refusal;

/** Writes what {@code tune} or {@code certify} found to the result folder. It simulates nothing. */
public record Publisher(Settings settings, ResultFolder folder, Wording wording) {

    @Inject
    public Publisher {}

    Published<LoopResult> publish(
            String command, LoopSimulator simulator, DesignAnalysis analysis, Overrides overrides) {
        LoopResult result = result(simulator, analysis, overrides);
        Map<String, String> files = simulator
                .workers()
                .both(analysis.evidence()::files, () -> deployments(simulator, analysis), (tables, deployments) -> {
                    tables.putAll(deployments);
                    return tables;
                });
        return new Published<>(result, folder.publish(command, result, files));
    }

    private static Map<String, String> deployments(LoopSimulator simulator, DesignAnalysis analysis) {
        ChosenDesign chosen = analysis.chosen();
        Certification design = chosen.design();
        Map<String, String> files = new LinkedHashMap<>();
        analysis.guard().ifPresent(guard -> {
            Fitted fitted = simulator.fitted();
            files.put(
                    CertificateBasis.FILE, CertificateBasis.text(simulator.job().study(), fitted));
            files.put(Deployment.FILE, deployment(simulator, design, guard));
            files.put(Deployment.EMULATOR_FILE, Deployment.emulatorText(fitted, design.loop()));
        });
        for (int place = 0; place < chosen.front().size(); place++) {
            Map<String, SignalGuard> guard = analysis.frontGuards().get(place);
            files.put(
                    Deployment.fileOf(place + 1),
                    deployment(simulator, chosen.front().get(place), guard));
        }
        return files;
    }

    private static String deployment(LoopSimulator simulator, Certification design, Map<String, SignalGuard> guard) {
        return Deployment.text(
                simulator.job().controller(design.point()).settings(), simulator.fitted(), design.loop(), guard);
    }

    private LoopResult result(LoopSimulator simulator, DesignAnalysis analysis, Overrides overrides) {
        ChosenDesign chosen = analysis.chosen();
        LoopJob job = simulator.job();
        Specification specification = job.specification();
        Certification design = chosen.design();

        List<Refusal> refusals = design.refusals(specification);
        Map<String, Long> steps = new LinkedHashMap<>();
        for (Status status : Status.values()) {
            steps.put(Words.of(status), design.outcomes().steps()[steps.size()]);
        }
        List<LoopResult.FrontPoint> front = chosen.front().stream()
                .map(point -> LoopResult.FrontPoint.of(parameters(job, point, overrides), point, specification))
                .toList();
        return new LoopResult(
                refusals.isEmpty(),
                parameters(job, design, overrides),
                design.objections().isEmpty() ? LoopResult.Spread.ofEach(design.outcomes(), specification) : Map.of(),
                LoopResult.Certificate.of(design, specification),
                analysis.plantShare(),
                Optional.of(front).filter(points -> !points.isEmpty()),
                Optional.of(1 + chosen.front().indexOf(design)).filter(number -> number > 0),
                analysis.limitations(),
                refusals.stream().map(wording::of).toList(),
                refusals,
                specification.named(
                        job.goal().limits(), measure -> measure.limit().isPresent()),
                specification.measures().stream()
                        .filter(MeasureSpec::floor)
                        .map(MeasureSpec::name)
                        .toList(),
                chosen.search()
                        .map(search -> specification.objectives().stream()
                                .map(Cost::name)
                                .collect(Collectors.joining(", "))),
                chosen.start().map(start -> LoopResult.Start.of(start, design, job)),
                chosen.search().map(search -> search.evaluations().size()).orElse(0),
                steps,
                LoopResult.Basis.of(simulator, chosen, wording.of(simulator.fitted())),
                simulator.provenance(settings),
                analysis.evidence());
    }

    private static Map<String, Object> parameters(LoopJob job, Certification design, Overrides overrides) {
        Map<String, Object> parameters = new LinkedHashMap<>(job.tunables().parameters(design.point()));
        parameters.putAll(overrides.parameters(job.tunables()));
        return parameters;
    }
}
