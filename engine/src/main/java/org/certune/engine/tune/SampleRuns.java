package org.certune.engine.tune;

import java.util.List;
import org.certune.core.Workers;
import org.certune.core.loop.Trajectory;
import org.certune.sampling.Case;
import org.certune.sampling.ClosedLoop;
import org.certune.sampling.LocalRunner;

/**
 * The first of a design's scenarios, run once more with their courses kept, for the pictures and the guard.
 *
 * @param byCase those that ran to their end
 */
record SampleRuns(ClosedLoop loop, List<List<Trajectory>> byCase) {
    /** At most this many scenarios of a case are kept, and this many steps in all. */
    private static final int MOST_SCENARIOS = 192;

    private static final int MOST_STEPS = 1_000_000;

    static SampleRuns of(ClosedLoop loop, int scenarios, Workers workers) {
        return new SampleRuns(
                loop,
                loop.cases().stream()
                        .map(test -> runs(loop, test, scenarios, workers))
                        .toList());
    }

    private static List<Trajectory> runs(ClosedLoop loop, Case test, int scenarios, Workers workers) {
        int kept = Math.min(
                scenarios,
                Math.min(MOST_SCENARIOS, MOST_STEPS / test.scenarios().steps()));
        return LocalRunner.inBatches(kept, workers, (first, lanes) -> loop.trajectories(test, first, lanes)).stream()
                .flatMap(List::stream)
                .toList();
    }

    List<Trajectory> all() {
        return byCase.stream().flatMap(List::stream).toList();
    }
}
