package org.certune.core.loop;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a run of scenarios gave.
 *
 * @param values {@code [measure][scenario]}; +∞ where a measure has no value, as in all of a scenario that failed to
 *     run, and −∞ for a margin with no limit
 * @param leftBy for each scenario, the signal by which it left the data, or {@link #STAYED}
 * @param excursions for each scenario, how far it went beyond the data; above 1 where it left them
 * @param steps how many controller steps ended in each {@link Status}, by ordinal
 * @param movedInputs the inputs that left their resting value in any scenario
 * @param firstFailure why the first failed scenario failed
 * @param shortfall the sum over the scenarios of their largest {@link NoValue#shortfall}; 1 for any other failure
 */
public record Outcomes(
        double[][] values,
        int[] leftBy,
        double[] excursions,
        long[] steps,
        Set<Integer> movedInputs,
        Optional<String> firstFailure,
        double shortfall) {
    public static final int STAYED = -1;

    /** With nothing known of how far scenarios left the data or fell short. */
    public Outcomes(
            double[][] values, int[] leftBy, long[] steps, Set<Integer> movedInputs, Optional<String> firstFailure) {
        this(
                values,
                leftBy,
                Arrays.stream(leftBy)
                        .mapToDouble(signal -> signal == STAYED ? 0 : 2)
                        .toArray(),
                steps,
                movedInputs,
                firstFailure,
                0);
    }

    public int count() {
        return leftBy.length;
    }

    public boolean failed(int scenario) {
        return !Arrays.stream(values).allMatch(measure -> measure[scenario] < Double.POSITIVE_INFINITY);
    }

    /** Whether the scenario ran to its end within the data, so that its values mean something. */
    public boolean sound(int scenario) {
        return leftBy[scenario] == STAYED && !failed(scenario);
    }

    /** The parts one after another; there is at least one. */
    public static Outcomes join(List<Outcomes> parts) {
        double[][] values = new double[parts.get(0).values.length][];
        Arrays.setAll(
                values,
                m -> parts.stream()
                        .flatMapToDouble(part -> Arrays.stream(part.values[m]))
                        .toArray());
        long[] steps = new long[Status.values().length];
        Arrays.setAll(
                steps,
                status -> parts.stream().mapToLong(part -> part.steps[status]).sum());
        return new Outcomes(
                values,
                parts.stream().flatMapToInt(part -> Arrays.stream(part.leftBy)).toArray(),
                parts.stream()
                        .flatMapToDouble(part -> Arrays.stream(part.excursions))
                        .toArray(),
                steps,
                parts.stream().flatMap(part -> part.movedInputs.stream()).collect(Collectors.toUnmodifiableSet()),
                parts.stream().flatMap(part -> part.firstFailure.stream()).findFirst(),
                parts.stream().mapToDouble(Outcomes::shortfall).sum());
    }
}
