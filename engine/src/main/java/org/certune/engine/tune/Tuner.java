package org.certune.engine.tune;

import jakarta.inject.Inject;
import org.certune.core.Progress;
import org.certune.core.Workers;
import org.certune.engine.Settings;
import org.certune.engine.emulator.Emulators;
import org.certune.engine.result.Published;
import org.certune.engine.search.Searches;
import org.certune.host.study.Study;
import org.certune.problem.LoopJob;
import org.certune.problem.SearchOptions;
import org.certune.results.Digest;

/** {@code tune}: fits, searches, and certifies the winner. */
public record Tuner(
        Settings settings,
        Emulators emulators,
        Searches searches,
        Publisher publisher,
        Workers workers,
        Progress progress) {

    @Inject
    public Tuner {}

    public Published<LoopResult> tune(Study original, Overrides overrides) {
        Study study = overrides.applyTo(original);
        return study.locating(() -> {
            LoopJob job = LoopJob.of(study);
            SearchOptions options = SearchOptions.of(study);
            DesignSearch.check(job, options);
            LoopSimulator simulator = LoopSimulator.prepare(job, emulators, workers);
            String digest = Digest.of(simulator.provenance(settings));
            ChosenDesign chosen = new DesignSearch(simulator, options, settings.rootSeed(), progress)
                    .choose(loop -> searches.run(loop, Evaluation[].class, digest));
            return publisher.publish(
                    "tune", simulator, DesignAnalysis.of(simulator, chosen, settings.rootSeed()), overrides);
        });
    }
}
