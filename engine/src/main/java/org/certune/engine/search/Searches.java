package org.certune.engine.search;

import com.google.common.base.Stopwatch;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.search.Objective;
import org.certune.core.search.SearchStrategy;
import org.certune.core.search.Trial;
import org.certune.optimizer.SearchLoop;
import org.certune.results.ResultFolder;

/** Runs the searches of all jobs. Finished evaluations go to disk as it runs, so a killed search resumes. */
public record Searches(ResultFolder folder, Progress progress) {
    private static final String KEPT = "evaluations";
    /** Writing to disk can take longer than an evaluation, so a killed search may lose this much work. */
    private static final Duration MOST_LOST = Duration.ofSeconds(1);

    @Inject
    public Searches {}

    /** Spends the objective's budget, and resumes only from trials that were kept under the same digest. */
    public List<Trial> run(Objective objective, SearchStrategy strategy, Seed seed, String digest) {
        BiFunction<double[], List<Trial>, Trial> evaluate =
                (point, earlier) -> objective.evaluate(point, earlier.size());
        return run(
                new SearchLoop<>(objective.problem(), strategy, seed, false, evaluate, trial -> trial),
                Trial[].class,
                digest);
    }

    /** The same, for evaluations that hold more than their trial. */
    public <E> List<E> run(SearchLoop<E> loop, Class<E[]> type, String digest) {
        List<E> kept = folder.kept(KEPT, digest, type).map(List::of).orElse(List.of());
        if (!kept.isEmpty()) {
            progress.note(
                    "resuming after " + kept.size() + " of " + loop.problem().evaluations() + " evaluations");
        }
        List<E> made = new ArrayList<>(kept);
        Stopwatch sinceKept = Stopwatch.createStarted();
        Consumer<List<E>> keep = all -> {
            made.add(all.get(all.size() - 1));
            if (sinceKept.elapsed().compareTo(MOST_LOST) > 0) {
                folder.keep(KEPT, digest, made);
                sinceKept.reset().start();
            }
        };
        try {
            return loop.run(kept, keep, progress);
        } finally {
            folder.keep(KEPT, digest, made);
        }
    }
}
