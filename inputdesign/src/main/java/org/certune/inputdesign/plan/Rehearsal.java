package org.certune.inputdesign.plan;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.design.Parameter;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Vectors;

/**
 * The log that a test is expected to give. A poor log leaves the fast response to chance, so the drawn plants, and their
 * mean too, have quirks that a test would show clearly and the true plant most likely lacks. The response is therefore
 * the mean of the smoothest of them.
 */
record Rehearsal(TestRig rig, TestLimits limits) {
    private static final int NOISES = 64;
    private static final int PLANTS = 256;
    private static final int SMOOTHEST = 16;

    /**
     * {@code [signal][step]} under these departures, with noise as it is at rest. A noisy run would also draw errors in
     * the gains, and the gate would take those for a plant that has changed since the log.
     */
    double[][] log(double[][] moves) {
        int[] plants = IntStream.range(0, NOISES).toArray();
        double[][] still = new double[moves.length][moves[0].length];
        List<double[][]> noises = rig.run(still, plants, true);
        List<double[][]> clean = rig.run(still, plants, false);
        IntStream.range(0, NOISES).forEach(plant -> add(-1, clean.get(plant), noises.get(plant)));
        double[][] logged = typicalFirst(noises).get(NOISES / 2);
        typicalFirst(rig.run(moves, IntStream.range(0, PLANTS).toArray(), false)).stream()
                .limit(PLANTS * 9 / 10)
                .sorted(Comparator.comparingDouble(this::roughness))
                .limit(SMOOTHEST)
                .forEach(run -> add(1.0 / SMOOTHEST, run, logged));
        return logged;
    }

    /** The sum of the outputs' squared second differences, in units of their room. */
    private double roughness(double[][] run) {
        return Statistics.sum(rig.signals().outputs().size(), output -> {
            double[] y = run[output];
            return Statistics.sum(y.length - 2, t -> Math.pow((y[t] - 2 * y[t + 1] + y[t + 2]) / room(output), 2));
        });
    }

    private double room(int output) {
        return Parameter.size(limits.room(output).width());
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
                distances[plant] += Vectors.squares(error) / Math.pow(room(output), 2);
            }
        }
        return Statistics.ranking(distances.length, plant -> distances[plant])
                .map(runs::get)
                .toList();
    }
}
