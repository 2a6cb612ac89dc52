package org.certune.sampling;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Recipe;
import org.certune.core.Seed;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Simulation;
import org.certune.core.loop.Status;
import org.certune.core.loop.Trajectory;

/**
 * A controller in a loop with sampled plants, and the measures that judge it. A scenario runs every case on the same
 * plant, and a measure is its worst over the cases that it looks at.
 */
public record ClosedLoop(Plant plant, List<Case> cases, ControlLaw law, Seed seed, Optional<Recipe<Outcomes>> recipe)
        implements Simulation {
    /** A loop that runs in this process only. */
    public ClosedLoop(Plant plant, List<Case> cases, ControlLaw law, Seed seed) {
        this(plant, cases, law, seed, Optional.empty());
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
                .mapToObj(lane -> judge(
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
    private Outcomes judge(List<Rollout> rollouts, int measures) {
        double[] worst = new double[measures];
        Arrays.fill(worst, Double.NEGATIVE_INFINITY);
        Optional<String> failure = Optional.empty();
        for (int c = 0; c < cases.size() && failure.isEmpty(); c++) {
            Case test = cases.get(c);
            Rollout rollout = rollouts.get(c);
            failure = rollout.failure()
                    .or(() -> measure(test, rollout.trajectory(), worst))
                    .map(cause -> cases.size() == 1 ? cause : cause + " in the case '" + test.name() + "'");
        }
        if (failure.isPresent()) {
            Arrays.fill(worst, Double.POSITIVE_INFINITY);
        }
        long[] steps = new long[Status.values().length];
        Arrays.setAll(
                steps,
                status -> rollouts.stream()
                        .mapToLong(rollout -> rollout.steps()[status])
                        .sum());
        return new Outcomes(
                DoubleStream.of(worst).mapToObj(value -> new double[] {value}).toArray(double[][]::new),
                new int[] {
                    rollouts.stream()
                            .flatMapToInt(rollout -> rollout.leftBy().stream())
                            .findFirst()
                            .orElse(Outcomes.STAYED)
                },
                steps,
                rollouts.stream()
                        .flatMap(rollout -> rollout.movedInputs().stream())
                        .collect(Collectors.toSet()),
                failure);
    }

    /** Raises {@code worst} to this case's values, or says why it cannot. */
    private static Optional<String> measure(Case test, Trajectory trajectory, double[] worst) {
        for (Map.Entry<Integer, ToDoubleFunction<Trajectory>> measure :
                test.measures().entrySet()) {
            try {
                double value = measure.getValue().applyAsDouble(Copies.of(trajectory));
                if (!Double.isFinite(value)) {
                    return Optional.of("a measure was " + value);
                }
                worst[measure.getKey()] = Math.max(worst[measure.getKey()], value);
            } catch (InputException refusal) {
                // One that names an option is a fault in the study, which no other design would mend.
                if (!refusal.key().isEmpty()) {
                    throw refusal;
                }
                return Optional.of(String.valueOf(refusal.getMessage()));
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
                return Optional.of("a measure threw " + thrown);
            }
        }
        return Optional.empty();
    }
}
