package org.certune.inputdesign.plan;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.plant.Band;
import org.certune.core.plant.Log;
import org.certune.core.plant.LoopStretch;

/**
 * A plant test, in the log's units.
 *
 * @param closedLoop whether it moves set points under the present controller, and not inputs
 * @param moved the signal that each channel sets, or whose set point it is
 * @param values {@code [channel][step]}
 * @param limits of each output, then each input
 * @param forecast absent where the log cannot show what an input does
 */
public record PlannedTest(
        boolean closedLoop, int[] moved, double[][] values, List<Interval> limits, Optional<Forecast> forecast) {
    /** The share of plants that must keep the limits. */
    private static final double SAFE = 0.95;

    /**
     * What the sampled plants do under a test.
     *
     * @param expected each output and input, at steps 0 to the end
     * @param keptLimits the share of plants, with their noise, that keep all the limits throughout
     * @param shortfalls where the test may not get as far as the scenario needs
     * @param rehearsal {@code [signal][step]}: the log that a typical plant would give, under smaller moves if there is a shortfall
     * @param uncertainty the standard deviation of the loop's measures over their size, after a share of the test
     * @param covers whether a share of the test takes the plant as far as the scenario needs, or as the whole does
     */
    public record Forecast(
            List<Band> expected,
            double keptLimits,
            List<Shortfall> shortfalls,
            double[][] rehearsal,
            DoubleUnaryOperator uncertainty,
            DoublePredicate covers) {
        /** The 90% point of the normal law. */
        private static final double Z90 = 1.28;

        /**
         * The cost that is promised after a share of the test, which is linear in the uncertainty that is left. The line
         * goes through the costs now and after the whole test or, with no cost now, rises as a 90% point does. It
         * falls no faster than that beyond the whole test, since the first gain is often that of covering the scenario.
         */
        public double costAfter(double share, Optional<Double> now, double after) {
            double usual = Z90 * Math.abs(after);
            double left = uncertainty.applyAsDouble(1);
            double removed = uncertainty.applyAsDouble(0) - left;
            double slope = now.map(cost -> removed > 0 ? Math.max(0, cost - after) / removed : 0)
                    .orElse(usual);
            return after + (share > 1 ? Math.min(slope, usual) : slope) * (uncertainty.applyAsDouble(share) - left);
        }
    }

    /** Whether it moves anything, and keeps the limits as far as can be told. */
    public boolean isSafe() {
        return forecast.stream().allMatch(known -> known.keptLimits >= SAFE)
                && Stream.of(values)
                        .anyMatch(own -> Arrays.stream(own).distinct().count() > 1);
    }

    public int steps() {
        return values[0].length;
    }

    /** The log as it would be after the test. It needs a forecast. */
    public Log after(Log log) {
        double[][] run = Stream.of(forecast.orElseThrow().rehearsal)
                .map(signal -> Arrays.copyOf(signal, steps()))
                .toArray(double[][]::new);
        Map<Integer, double[]> setpoints = new TreeMap<>();
        IntStream.range(0, moved.length).forEach(c -> setpoints.put(moved[c], values[c]));
        return new Log(
                log.signals(),
                log.period(),
                Stream.concat(log.runs().stream(), Stream.<double[][]>of(run)).toList(),
                closedLoop ? List.of(new LoopStretch(run, setpoints, Map.of())) : List.of(),
                List.of(),
                log.wraps(),
                log.sameRow(),
                log.readingAge());
    }
}
