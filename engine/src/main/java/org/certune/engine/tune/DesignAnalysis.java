package org.certune.engine.tune;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.bounds.PlantShare;
import org.certune.core.Seed;
import org.certune.core.loop.SignalGuard;
import org.certune.runtime.Guards;

/**
 * All that is simulated once a design is chosen. None of it bears on the certificate, and without one there is only the
 * evidence.
 *
 * @param frontGuards one for each point of a trade-off
 */
record DesignAnalysis(
        ChosenDesign chosen,
        LoopEvidence evidence,
        Optional<PlantShare> plantShare,
        Optional<Limitations> limitations,
        Optional<Map<String, SignalGuard>> guard,
        List<Map<String, SignalGuard>> frontGuards) {

    static DesignAnalysis of(LoopSimulator simulator, ChosenDesign chosen, Seed root) {
        Certification design = chosen.design();
        SampleRuns runs = runs(simulator, design);
        List<Certification> designs = chosen.front().isEmpty() ? List.of(design) : chosen.front();
        return simulator
                .workers()
                .both(
                        () -> LoopEvidence.simulate(simulator, chosen, runs, root),
                        () -> design.plantShare(simulator),
                        (evidence, plantShare) -> new DesignAnalysis(
                                chosen,
                                evidence,
                                plantShare,
                                design.levels()
                                        .flatMap(certified -> chosen.search())
                                        .map(search -> Limitations.of(simulator, search, designs)),
                                design.levels().map(certified -> guard(simulator, runs)),
                                chosen.front().stream()
                                        .map(point ->
                                                guard(simulator, point.equals(design) ? runs : runs(simulator, point)))
                                        .toList()));
    }

    private static SampleRuns runs(LoopSimulator simulator, Certification design) {
        return SampleRuns.of(design.loop(), design.outcomes().count(), simulator.workers());
    }

    private static Map<String, SignalGuard> guard(LoopSimulator simulator, SampleRuns runs) {
        return Guards.of(simulator.plant(), simulator.fitted().log(), runs.all());
    }
}
