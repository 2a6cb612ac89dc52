package org.certune.inputdesign.plan;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;

/**
 * One end of an output's range that the scenario needs, and that neither the log nor the test is expected to reach.
 *
 * @param logged the furthest reading so far
 * @param expected the furthest after the test, on the median plant
 * @param atLeast the same that nine plants in ten reach
 */
public record Shortfall(String output, double needed, double logged, double expected, double atLeast) {
    /** A scenario may go about this share of its range beyond the log. */
    static final double SLIGHT = 0.05;

    private static final double WEAK_PLANTS = 0.1;

    /**
     * @param needed by signal
     * @param runs {@code [plant][signal][step]} under the test, with the slopes that the log leaves open
     */
    static List<Shortfall> of(PlanningCase study, List<Interval> needed, List<double[][]> runs, int steps) {
        return IntStream.range(0, study.log().signals().outputs().size())
                .boxed()
                .flatMap(output -> IntStream.of(-1, 1)
                        .mapToObj(side -> towards(side, study, output, needed.get(output), runs, steps))
                        .flatMap(List::stream))
                .toList();
    }

    /** Values are multiplied by {@code side}, so that further is larger. */
    private static List<Shortfall> towards(
            int side, PlanningCase study, int output, Interval needed, List<double[][]> runs, int steps) {
        DoubleSummaryStatistics logged = study.log().statistics(output);
        double before = side > 0 ? logged.getMax() : -logged.getMin();
        Quantiles reached = Quantiles.of(Tabulate.values(
                runs,
                run -> Arrays.stream(run[output], 0, steps)
                        .map(value -> side * value)
                        .filter(Double::isFinite)
                        .reduce(before, Math::max)));
        double end = side > 0 ? needed.high() : needed.low();
        return side * end - reached.median() > SLIGHT * study.span(output, needed)
                ? List.of(new Shortfall(
                        study.name(output),
                        end,
                        side * before,
                        side * reached.median(),
                        side * reached.at(WEAK_PLANTS)))
                : List.of();
    }

    /** Whether the test closes a quarter of the gap, and so lets the next one go further. */
    public boolean narrows() {
        return (expected - logged) / (needed - logged) > 0.25;
    }

    /** Whether any of these readings is further than {@link #atLeast}. */
    boolean isPassedBy(double[] readings) {
        return Arrays.stream(readings).anyMatch(value -> (value - atLeast) * (needed - atLeast) > 0);
    }
}
