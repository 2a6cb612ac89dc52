package org.certune.engine.tune;

import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.certune.bounds.OrderStatistics;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Status;
import org.certune.engine.Settings;
import org.certune.engine.control.Deployment;
import org.certune.engine.emulator.Portrait;
import org.certune.engine.result.Json;
import org.certune.engine.result.Provenance;
import org.certune.engine.result.Published;
import org.certune.engine.result.ResultFolder;

/** Writes what {@code tune} or {@code certify} found to the result folder. */
public final class Publisher {
    private final Settings settings;
    private final ResultFolder folder;

    @Inject
    public Publisher(Settings settings, ResultFolder folder) {
        this.settings = settings;
        this.folder = folder;
    }

    Published<LoopResult> publish(String command, Bench bench, Finding finding) {
        LoopResult result = result(bench, finding);
        Examination design = finding.design();
        int shown = finding.minimized().orElse(0);
        Map<String, String> files = new LinkedHashMap<>();
        files.putAll(finding.searchTables());
        files.putAll(Portrait.files(
                bench.study(),
                bench.fitted(),
                bench.fitted().emulator().validation(),
                bench.scenarios().steps(),
                settings.rootSeed(),
                bench.workers()));
        files.put(LoopKey.FILE, Json.pretty(LoopKey.of(bench)));
        files.put(
                LoopTables.SCENARIOS,
                LoopTables.scenarios(design, bench.options().measureNames()));
        files.put(LoopTables.BANDS, LoopTables.bands(design, shown, bench.workers()));
        finding.start()
                .ifPresent(start -> files.put(LoopTables.START_BANDS, LoopTables.bands(start, shown, bench.workers())));
        if (result.certified()) {
            files.putAll(Deployment.files(
                    bench.tunables()
                            .bind(design.point(), bench.study().binder())
                            .settings(),
                    bench.fitted(),
                    bench.plant(),
                    bench.scenarios().nominalInputs()));
        }
        return new Published<>(result, folder.publish(command, result, files));
    }

    private LoopResult result(Bench bench, Finding finding) {
        Examination design = finding.design();
        List<String> names = bench.options().measureNames();
        Goal goal = design.plan().goal();
        Map<String, Object> parameters = new LinkedHashMap<>(bench.tunables().parameters(design.point()));
        parameters.putAll(finding.given());
        Optional<LoopResult.Certificate> certificate = design.levels()
                .map(levels -> new LoopResult.Certificate(
                        goal.guarantee().epsilon(),
                        design.delta(),
                        design.plan().scenarios(),
                        named(names, m -> levels[m]),
                        goal.guarantee().bound().name().toLowerCase(Locale.ROOT),
                        design.bad(),
                        design.plan().allowedBad()));
        Map<String, Double> requirements = named(names, m -> goal.limits()[m]);
        requirements.values().removeIf(limit -> limit.isInfinite());
        List<String> statuses = Stream.of(Status.values())
                .map(status -> status.name().toLowerCase(Locale.ROOT))
                .toList();
        return new LoopResult(
                certificate.isPresent(),
                parameters,
                spreads(names, design),
                certificate,
                design.reasons(names),
                requirements,
                finding.minimized().stream().mapToObj(names::get).findFirst(),
                finding.start()
                        .map(start -> compare(
                                bench, start, design, finding.minimized().orElseThrow())),
                finding.evaluations(),
                named(statuses, status -> design.outcomes().steps()[status]),
                new LoopResult.Basis(
                        bench.fitted().emulator().describe(),
                        design.loop().law().describe(bench.plant()),
                        bench.plant().period(),
                        bench.scenarios().steps(),
                        bench.scenarios().noisy(),
                        finding.reused()),
                Provenance.of(
                        bench.study(), settings, Optional.of(bench.fitted().dataDigest())));
    }

    private static LoopResult.Start compare(Bench bench, Examination start, Examination design, int minimized) {
        boolean acceptable = start.levels().isPresent();
        boolean bettered = design.levels().isPresent()
                && (!acceptable || typicalWorst(design, minimized) < typicalWorst(start, minimized));
        return new LoopResult.Start(
                bench.tunables().parameters(start.point()),
                spreads(bench.options().measureNames(), start),
                start.bad(),
                acceptable,
                bettered);
    }

    /** The value that all but ε of the scenarios keep to. */
    private static double typicalWorst(Examination design, int measure) {
        return OrderStatistics.quantiles(
                design.outcomes().values()[measure],
                1 - design.plan().goal().guarantee().epsilon())[0];
    }

    private static Map<String, LoopResult.Spread> spreads(List<String> names, Examination design) {
        return named(names, m -> LoopResult.Spread.of(design.outcomes().values()[m]));
    }

    private static <T> Map<String, T> named(List<String> names, IntFunction<T> value) {
        Map<String, T> map = new LinkedHashMap<>();
        names.forEach(name -> map.put(name, value.apply(map.size())));
        return map;
    }
}
