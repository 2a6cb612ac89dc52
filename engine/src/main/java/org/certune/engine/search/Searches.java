package org.certune.engine.search;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.search.Objective;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.SearchStrategy;
import org.certune.core.search.Trial;
import org.certune.engine.result.ResultFolder;

/** The ask/tell loop of both jobs. Each finished evaluation is on disk at once, so a killed search resumes. */
public final class Searches {
    private static final String KEPT = "trials";
    private static final int MOST_EVALUATIONS = 1000;

    private final ResultFolder folder;
    private final Progress progress;

    @Inject
    public Searches(ResultFolder folder, Progress progress) {
        this.folder = folder;
        this.progress = progress;
    }

    /** Refuses a study's {@code evaluations} outside its limits. */
    public static void checkBudget(int evaluations) {
        InputException.require(
                evaluations >= 1 && evaluations <= MOST_EVALUATIONS,
                "evaluations",
                "it must be from 1 to the limit of " + MOST_EVALUATIONS);
    }

    /**
     * Spends the objective's budget. A noiseless point that is asked for again is not evaluated again.
     *
     * @param digest of all that the trials depend on; no trial is resumed under another
     */
    public List<Trial> run(Objective objective, SearchStrategy strategy, Seed seed, String digest) {
        SearchProblem problem = objective.problem();
        List<Trial> trials =
                new ArrayList<>(List.of(folder.kept(KEPT, digest, Trial[].class).orElse(new Trial[0])));
        if (!trials.isEmpty()) {
            progress.note("resuming after " + trials.size() + " of " + problem.evaluations() + " evaluations");
        }
        while (trials.size() < problem.evaluations()) {
            progress.advance("searching", trials.size(), problem.evaluations());
            double[] point = problem.rounding().apply(strategy.ask(problem, List.copyOf(trials), seed));
            trials.add(trials.stream()
                    .filter(earlier -> !problem.noisy() && Arrays.equals(earlier.point(), point))
                    .findFirst()
                    .orElseGet(() -> objective.evaluate(point, trials.size())));
            folder.keep(KEPT, digest, trials);
        }
        progress.advance("searching", trials.size(), problem.evaluations());
        return trials;
    }
}
