package org.certune.sampling;

import java.util.List;
import org.certune.core.Seed;

/**
 * Which scenario runs in each place of a simulation.
 *
 * @param scenarios their numbers, which take turns; with none, place n has scenario n
 * @param newRuns whether a place has only that scenario's plant, with set points, loads and noise of its own
 */
public record ScenarioOrder(List<Integer> scenarios, boolean newRuns) {
    public static final ScenarioOrder AS_NUMBERED = new ScenarioOrder(List.of(), false);

    public int scenarioAt(int place) {
        return scenarios.isEmpty() ? place : scenarios.get(place % scenarios.size());
    }

    Seed plantSeed(Seed root, int place) {
        return root.derive(scenarioAt(place)).derive("plant");
    }

    Seed runSeed(Seed root, int place) {
        return newRuns ? root.derive("reruns").derive(place) : root.derive(scenarioAt(place));
    }
}
