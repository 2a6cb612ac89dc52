package org.certune.inputdesign.plan;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.certune.numerics.Columns;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * Runs a test on sampled plants that had no part in its design, with their noise and all their nonlinearity, and
 * shrinks it until nearly all of them keep the limits.
 */
record SafetyCheck(TestRig rig, TimeGrid grid, TestLimits limits, int[] plants) {
    /** The share to aim for, which leaves the promised 95% a margin of two standard errors on 256 plants. */
    private static final double AIM = 0.97;

    private static final int MOST_ROUNDS = 8;

    /**
     * A test at one size.
     *
     * @param scale of the departures that were asked for
     * @param values {@code [channel][step]}, as the operator sets them
     * @param runs {@code [plant][signal][step]}
     * @param reaches how far each plant goes towards its nearest limit
     */
    record Checked(double scale, double[][] values, List<double[][]> runs, double[] reaches) {
        double keptLimits() {
            return Arrays.stream(reaches).filter(own -> own <= 1).count() / (double) reaches.length;
        }

        private double reach() {
            return Quantiles.of(reaches).nearest(AIM);
        }
    }

    /** {@code levels} are {@code [channel][hold]} of departures from rest. */
    Checked apply(double[][] levels) {
        Checked checked = check(levels, 1);
        for (int round = 1; round < MOST_ROUNDS && checked.reach() > 1; round++) {
            // Steeper slopes make the reach grow faster than the scale, and noise makes it grow more slowly.
            checked = check(levels, checked.scale() / Math.min(2, 1.01 * Math.pow(checked.reach(), 0.7 * round)));
        }
        return checked;
    }

    private Checked check(double[][] levels, double scale) {
        double[][] scaled = Columns.copy(levels);
        Stream.of(scaled).forEach(own -> Vectors.scale(scale, own));
        double[][] values = grid.sampled(limits.typable(rig.channels(), scaled));
        double[][] thenAtRest = Tabulate.rows(rig.departures(values), own -> Arrays.copyOf(own, grid.watched()));
        List<double[][]> runs = rig.run(thenAtRest, plants, true);
        return new Checked(scale, values, runs, Tabulate.values(runs, this::reach));
    }

    /** How far a run goes towards its nearest limit, from 0 at rest to 1 there. */
    private double reach(double[][] run) {
        double reach = 0;
        for (int signal = 0;
                signal
                        < (rig.controller().isPresent()
                                ? rig.responses()
                                : rig.signals().outputs().size());
                signal++) {
            double rest = rig.rest()[signal];
            for (double value : run[signal]) {
                double room = value > rest
                        ? limits.ranges().get(signal).high() - rest
                        : rest - limits.ranges().get(signal).low();
                reach = Double.isNaN(value)
                        ? Double.POSITIVE_INFINITY
                        : Math.max(reach, value == rest ? 0 : Math.abs(value - rest) / room);
            }
        }
        return reach;
    }
}
