package org.certune.sampling;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.RemoteJob;
import org.certune.core.Seed;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Simulation;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.Dynamics;

/**
 * A controller in a loop with sampled plants, and the measures that judge it. A scenario runs every case on the same
 * plant, and a measure is its worst over the cases that it looks at.
 */
public record ClosedLoop(
        Plant plant,
        List<Case> cases,
        ControlLaw law,
        Seed seed,
        ScenarioOrder order,
        Optional<RemoteJob<Outcomes>> remote)
        implements Simulation {
    /** A loop that runs in this process only. */
    public ClosedLoop(Plant plant, List<Case> cases, ControlLaw law, Seed seed) {
        this(plant, cases, law, seed, ScenarioOrder.AS_NUMBERED, Optional.empty());
    }

    @Override
    public Outcomes run(int first, int count) {
        int measures = (int) cases.stream()
                .flatMap(test -> test.measures().keySet().stream())
                .distinct()
                .count();
        List<List<Rollout>> byCase =
                cases.stream().map(test -> roll(test, first, count)).toList();
        return Outcomes.join(IntStream.range(0, count)
                .mapToObj(lane -> outcome(
                        byCase.stream().map(rollouts -> rollouts.get(lane)).toList(), measures))
                .toList());
    }

    /** Whether the controller can be linearised where the first scenario rests. */
    public boolean hasLinearForm() {
        try {
            return law.linear(
                            plant,
                            cases.get(0).scenarios().draw(seed.derive(0), 0).rest())
                    .isPresent();
        } catch (RuntimeException | LinkageError thrown) {
            return false;
        }
    }

    /** One case's trajectories, for those scenarios that ran to their end. */
    public List<Trajectory> trajectories(Case test, int first, int count) {
        return roll(test, first, count).stream()
                .filter(rollout -> rollout.failure().isEmpty())
                .map(Rollout::trajectory)
                .toList();
    }

    /** Where a controller throws, each scenario runs again alone, so that only those at fault fail. */
    private List<Rollout> roll(Case test, int first, int count) {
        Batch batch = new Batch(this, test, first, count);
        if (batch.run() || count == 1) {
            return batch.rollouts();
        }
        return IntStream.range(first, first + count)
                .mapToObj(scenario -> roll(test, scenario, 1).get(0))
                .toList();
    }

    /** One scenario's outcome, from its run of each case. */
    private Outcomes outcome(List<Rollout> rollouts, int measures) {
        Scores scores = new Scores(measures);
        for (int c = 0; c < cases.size(); c++) {
            Case test = cases.get(c);
            scores.add(test, rollouts.get(c), cases.size() == 1 ? "" : " in the case '" + test.name() + "'");
        }
        return scores.outcome();
    }

    /** The same controller and scenarios on other dynamics, in this process only. */
    public ClosedLoop on(Dynamics dynamics) {
        return new ClosedLoop(new Plant(dynamics, plant.limits(), plant.tracked()), cases, law, seed);
    }
}
