package org.certune.engine.tune;

import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.certune.core.loop.Status;
import org.certune.engine.Settings;
import org.certune.engine.control.CertificateBasis;
import org.certune.engine.control.Deployment;
import org.certune.engine.emulator.Wording;
import org.certune.engine.result.Published;
import org.certune.problem.Cost;
import org.certune.problem.LoopJob;
import org.certune.problem.MeasureSpec;
import org.certune.problem.Specification;
import org.certune.results.ResultFolder;
import org.certune.validation.Refusal;

/** Writes what {@code tune} or {@code certify} found to the result folder. */
public record Publisher(Settings settings, ResultFolder folder, Wording wording) {

    @Inject
    public Publisher {}

    Published<LoopResult> publish(String command, LoopSimulator simulator, ChosenDesign chosen, Overrides overrides) {
        SampleRuns runs = runs(simulator, chosen.design());
        LoopEvidence evidence = LoopEvidence.simulate(simulator, chosen, runs, settings.rootSeed());
        LoopResult result = result(simulator, chosen, overrides, evidence);
        Map<String, String> files = evidence.files();
        if (result.certified()) {
            files.put(
                    CertificateBasis.FILE, CertificateBasis.text(simulator.job().study(), simulator.fitted()));
            files.putAll(deployment(simulator, chosen.design(), runs));
        }
        for (int place = 0; place < chosen.front().size(); place++) {
            Certification point = chosen.front().get(place);
            files.put(
                    Deployment.fileOf(place + 1),
                    (point.equals(chosen.design()) ? files : deployment(simulator, point, runs(simulator, point)))
                            .get(Deployment.FILE));
        }
        return new Published<>(result, folder.publish(command, result, files));
    }

    private static SampleRuns runs(LoopSimulator simulator, Certification design) {
        return SampleRuns.of(design.loop(), design.outcomes().count(), simulator.workers());
    }

    private static Map<String, String> deployment(LoopSimulator simulator, Certification design, SampleRuns runs) {
        return Deployment.files(
                simulator.job().controller(design.point()).settings(), simulator.fitted(), design.loop(), runs.all());
    }

    private LoopResult result(
            LoopSimulator simulator, ChosenDesign chosen, Overrides overrides, LoopEvidence evidence) {
        LoopJob job = simulator.job();
        Specification specification = job.specification();
        Certification design = chosen.design();

        List<Refusal> refusals = design.refusals(specification);
        Map<String, Long> steps = new LinkedHashMap<>();
        for (Status status : Status.values()) {
            steps.put(status.name().toLowerCase(Locale.ROOT), design.outcomes().steps()[steps.size()]);
        }
        return new LoopResult(
                refusals.isEmpty(),
                parameters(job, design, overrides),
                design.objections().isEmpty() ? LoopResult.Spread.ofEach(design.outcomes(), specification) : Map.of(),
                LoopResult.Certificate.of(design, specification),
                design.plantShare(simulator),
                Optional.of(chosen.front().stream()
                                .map(point -> LoopResult.FrontPoint.of(
                                        parameters(job, point, overrides), point, specification))
                                .toList())
                        .filter(front -> !front.isEmpty()),
                Optional.of(1 + chosen.front().indexOf(design)).filter(number -> number > 0),
                chosen.search()
                        .filter(search -> refusals.isEmpty())
                        .map(search -> Limitations.of(
                                simulator, search, chosen.front().isEmpty() ? List.of(design) : chosen.front())),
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
                evidence);
    }

    private static Map<String, Object> parameters(LoopJob job, Certification design, Overrides overrides) {
        Map<String, Object> parameters = new LinkedHashMap<>(job.tunables().parameters(design.point()));
        parameters.putAll(overrides.parameters(job.tunables()));
        return parameters;
    }
}
