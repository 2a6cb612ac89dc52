package org.certune.sampling;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Simulation;
import org.certune.core.loop.Trajectory;
import org.certune.sampling.scenario.Scenarios;

/** A controller in a loop with sampled plants, and the measures that judge it. */
public record ClosedLoop(
        Plant plant, Scenarios scenarios, ControlLaw law, List<ToDoubleFunction<Trajectory>> measures, Seed seed)
        implements Simulation {
    @Override
    public Outcomes run(int first, int count) {
        return Outcomes.join(roll(first, count).stream().map(this::judge).toList());
    }

    /** The trajectories of those scenarios that ran to their end. */
    public List<Trajectory> trajectories(int first, int count) {
        return roll(first, count).stream()
                .filter(rollout -> rollout.failure().isEmpty())
                .map(Rollout::trajectory)
                .toList();
    }

    /** Where a controller throws, each scenario runs again alone, so that only those at fault fail. */
    private List<Rollout> roll(int first, int count) {
        Batch batch = new Batch(this, first, count);
        if (batch.run() || count == 1) {
            return batch.rollouts();
        }
        return IntStream.range(first, first + count)
                .mapToObj(scenario -> roll(scenario, 1).get(0))
                .toList();
    }

    private Outcomes judge(Rollout rollout) {
        Optional<String> failure = rollout.failure();
        double[][] values = new double[measures.size()][1];
        for (int m = 0; m < values.length && failure.isEmpty(); m++) {
            try {
                values[m][0] = measures.get(m).applyAsDouble(rollout.trajectory());
                failure = Double.isFinite(values[m][0]) ? failure : Optional.of("a measure was " + values[m][0]);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
                failure = Optional.of("a measure threw " + thrown);
            }
        }
        if (failure.isPresent()) {
            Arrays.stream(values).forEach(value -> value[0] = Double.POSITIVE_INFINITY);
        }
        return new Outcomes(
                values, new int[] {rollout.leftBy()}, rollout.steps(), rollout.movedInputs(plant.signals()), failure);
    }
}
