package org.certune.inputdesign.plan;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * How unsure the gain is on one side of a channel's logged range. The two sides differ on each plant, so large moves
 * both ways shift the outputs' mean, which a linear model cannot show.
 *
 * @param edge the departure from rest at which the log ends
 * @param end the furthest departure on this side
 * @param deviations by signal, of the slope beyond the edge, as a share of the mean response
 */
record SlopeSpread(int channel, double edge, double end, double[] deviations) {
    /** The share of plants whose slope the band is to hold. */
    private static final double HELD = 0.97;

    /**
     * One for each end of the channel's room that is beyond the log, from each plant's step to that end. Only noisy
     * runs draw slopes.
     *
     * @param small {@code [plant][channel][signal][point]} of the step responses within the log
     */
    static List<SlopeSpread> of(
            PlanningCase study,
            TestRig rig,
            TimeGrid grid,
            int channel,
            Interval room,
            double[][][][] small,
            double[][] mean) {
        int moved = rig.channels()[channel];
        DoubleSummaryStatistics logged = study.log().statistics(moved);
        Interval known = new Interval(
                Math.min(0, logged.getMin() - study.rest()[moved]), Math.max(0, logged.getMax() - study.rest()[moved]));
        int[] plants = IntStream.range(0, small.length).toArray();
        return Arrays.stream(new double[] {room.low(), room.high()})
                .filter(end -> !known.contains(end))
                .mapToObj(end -> {
                    List<double[][]> large = rig.stepResponses(channel, end, grid.watched(), plants, true);
                    double edge = known.clamp(end);
                    double[] deviations = Tabulate.values(
                            mean.length,
                            signal -> end
                                    / (end - edge)
                                    * deviation(Tabulate.values(
                                            plants,
                                            plant -> change(
                                                    grid.averaged(large.get(plant)[signal]),
                                                    small[plant][channel][signal],
                                                    mean[signal]))));
                    return new SlopeSpread(channel, edge, end, deviations);
                })
                .toList();
    }

    /** The multiple of the mean response by which a large step's differs from a small one's. */
    private static double change(double[] large, double[] small, double[] mean) {
        return (Vectors.dot(large, mean) - Vectors.dot(small, mean)) / Vectors.squares(mean);
    }

    /** From the tail, since slopes are skewed. Plants that run away are left to the {@link SafetyCheck}. */
    private static double deviation(double[] changes) {
        double[] sizes = Tabulate.map(changes, change -> Double.isFinite(change) ? Math.abs(change) : 0);
        return Quantiles.of(sizes).at(HELD) / ResponsePath.BAND;
    }

    /** The departure whose mean response is one standard deviation of a signal's response to these departures. */
    double felt(double[] levels, int signal) {
        double beyond = levels[channel] - edge;
        return beyond * end > 0 ? beyond * deviations[signal] : 0;
    }
}
