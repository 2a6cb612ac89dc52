package org.certune.core.loop;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
        for (double[] measure : values) {
            if (!(measure[scenario] < Double.POSITIVE_INFINITY)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the scenario ran to its end within the data, so that its values mean something. */
    public boolean sound(int scenario) {
        return leftBy[scenario] == STAYED && !failed(scenario);
    }

    /** The parts one after another; there is at least one. */
    public static Outcomes join(List<Outcomes> parts) {
        int count = parts.stream().mapToInt(Outcomes::count).sum();
        double[][] values = new double[parts.get(0).values.length][count];
        int[] leftBy = new int[count];
        double[] excursions = new double[count];
        long[] steps = new long[Status.values().length];
        Set<Integer> moved = new HashSet<>();
        Optional<String> failure = Optional.empty();
        double shortfall = 0;
        int first = 0;
        for (Outcomes part : parts) {
            for (int m = 0; m < values.length; m++) {
                System.arraycopy(part.values[m], 0, values[m], first, part.count());
            }
            System.arraycopy(part.leftBy, 0, leftBy, first, part.count());
            System.arraycopy(part.excursions, 0, excursions, first, part.count());
            Arrays.setAll(steps, status -> steps[status] + part.steps[status]);
            moved.addAll(part.movedInputs);
            failure = failure.or(part::firstFailure);
            shortfall += part.shortfall;
            first += part.count();
        }
        return new Outcomes(values, leftBy, excursions, steps, Set.copyOf(moved), failure, shortfall);
    }
}
