package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.core.search.Score;
import org.certune.core.search.Trial;

/**
 * One trial of {@code tune}.
 *
 * @param parameters the design, by path
 * @param measures the statistic that the search saw of each, in the measure's own units
 * @param scenarios how many it ran; with fewer than all, the statistics are at least as bad as given
 * @param hardest where it ran them all, the scenarios that later designs run first
 * @param outside the signals by which too many scenarios left the data
 * @param failure why the controller refused the design, or the first of too many scenarios failed
 */
public record Evaluation(
        Trial trial,
        Map<String, Object> parameters,
        Map<String, Double> measures,
        int scenarios,
        List<Integer> hardest,
        List<String> outside,
        Optional<String> failure) {
    /** The trial, with no blame for leaving the data. */
    Trial ifTheLogSufficed() {
        List<Score> excesses = new ArrayList<>(trial.excesses());
        excesses.add(new Score(excesses.remove(excesses.size() - 1).name(), failure.isPresent() ? 1 : -1));
        return new Trial(trial.point(), trial.objectives(), excesses);
    }

    /** The requirements that it broke. The last constraint is none, but that scenarios are sound. */
    List<String> broken() {
        return trial.excesses().stream()
                .limit(trial.excesses().size() - 1L)
                .filter(excess -> excess.value() > 0 && Double.isFinite(excess.value()))
                .map(Score::name)
                .toList();
    }
}
