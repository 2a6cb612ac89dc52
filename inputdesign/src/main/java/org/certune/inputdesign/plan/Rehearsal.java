package org.certune.inputdesign.plan;

import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.design.Parameter;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Vectors;

/**
 * The log that a test is expected to give. Any one drawn plant has quirks that the log merely fails to rule out, which
 * a test would show clearly and the true plant most likely lacks. So the response is the mean of the more typical half.
 */
record Rehearsal(TestRig rig, TestLimits limits) {
    private static final int PLANTS = 64;

    /**
     * {@code [signal][step]} under these departures, with noise as it is at rest. A noisy run would also draw errors in
     * the gains, and the gate would take those for a plant that has changed since the log.
     */
    double[][] log(double[][] moves) {
        int[] plants = IntStream.range(0, PLANTS).toArray();
        double[][] still = new double[moves.length][moves[0].length];
        List<double[][]> noises = rig.run(still, plants, true);
        List<double[][]> clean = rig.run(still, plants, false);
        IntStream.range(0, PLANTS).forEach(plant -> add(-1, clean.get(plant), noises.get(plant)));
        double[][] logged = typicalFirst(noises).get(PLANTS / 2);
        typicalFirst(rig.run(moves, plants, false)).stream()
                .limit(PLANTS / 2)
                .forEach(run -> add(2.0 / PLANTS, run, logged));
        return logged;
    }

    private static void add(double factor, double[][] run, double[][] sum) {
        for (int signal = 0; signal < sum.length; signal++) {
            Vectors.addScaled(factor, run[signal], sum[signal]);
        }
    }

    /** In the order of their outputs' distance from the median ones, in units of their room. */
    private List<double[][]> typicalFirst(List<double[][]> runs) {
        double[] distances = new double[runs.size()];
        for (int output : IntStream.range(0, rig.signals().outputs().size()).toArray()) {
            double[] median =
                    Quantiles.medians(runs.stream().map(run -> run[output]).toList());
            for (int plant = 0; plant < distances.length; plant++) {
                double[] error = runs.get(plant)[output].clone();
                Vectors.addScaled(-1, median, error);
                distances[plant] += Vectors.squares(error)
                        / Math.pow(Parameter.size(limits.room(output).width()), 2);
            }
        }
        return Statistics.ranking(distances.length, plant -> distances[plant])
                .map(runs::get)
                .toList();
    }
}
