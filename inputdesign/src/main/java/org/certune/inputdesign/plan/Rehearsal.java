package org.certune.inputdesign.plan;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.certune.core.design.Parameter;
import org.certune.core.plant.Log;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * The log that a test is expected to give. A poor log leaves the fast response to chance, so the drawn plants, and their
 * mean too, have quirks that a test would show clearly and the true plant most likely lacks. The response is therefore
 * that of a {@link ProcessModel} where the log allows one, and otherwise the mean of the smoothest drawn plants.
 */
record Rehearsal(Log log, TestRig rig, TestLimits limits, int hold) {
    private static final int NOISES = 64;
    private static final int PLANTS = 256;
    private static final int SMOOTHEST = 16;
    private static final int SHORTEST_SPAN = 4;

    /** Beyond the log a gain may be as little as half the learnt one. */
    private static final double LEAST_SCALE = 0.5;

    private static final int BISECTIONS = 6;

    /**
     * {@code [signal][step]} under these departures. Where the test may fall short, the certificate depends on how far it
     * gets, so open-loop moves shrink until the plant goes no further than nine in ten do. Bending the plant would do
     * the same, but the gate may refuse the bend.
     */
    double[][] answer(double[][] moves, List<Shortfall> shortfalls) {
        UnaryOperator<double[][]> plant = ofProcessModels(moves[0].length)
                .filter(fitted -> keepsLimits(fitted.apply(moves)))
                .orElse(this::ofDrawnPlants);
        double[][] typical = plant.apply(moves);
        if (rig.controller().isPresent() || !passes(typical, shortfalls)) {
            return typical;
        }
        double scale = LEAST_SCALE;
        for (int k = 1; k <= BISECTIONS; k++) {
            double larger = scale + Math.scalb(1 - LEAST_SCALE, -k);
            scale = passes(plant.apply(scaled(moves, larger)), shortfalls) ? scale : larger;
        }
        return plant.apply(scaled(moves, scale));
    }

    private boolean passes(double[][] run, List<Shortfall> shortfalls) {
        return shortfalls.stream()
                .anyMatch(end -> end.isPassedBy(run[rig.signals().outputs().indexOf(end.output())]));
    }

    private static double[][] scaled(double[][] moves, double scale) {
        return Tabulate.rows(moves, own -> Tabulate.map(own, move -> scale * move));
    }

    /** A plant that breaks them is unlike those that the test was made for. */
    private boolean keepsLimits(double[][] run) {
        return IntStream.range(0, rig.responses())
                .allMatch(signal -> Arrays.stream(run[signal])
                        .allMatch(value -> limits.ranges().get(signal).contains(value)));
    }

    private Optional<UnaryOperator<double[][]>> ofProcessModels(int steps) {
        List<ProcessFit.Fitted> fits = processModels(steps);
        if (fits.size() < rig.signals().outputs().size()) {
            return Optional.empty();
        }
        RandomGenerator random = rig.seed().derive("rehearsal").generator();
        double[][] noises = Tabulate.rows(fits, fit -> noise(fit, steps + 1, random));
        List<ProcessModel> models = fits.stream().map(ProcessFit.Fitted::model).toList();
        return Optional.of(moves -> rig.run(moves, new ProcessPaths(models, rig.rest(), noises), 1)[0]);
    }

    /**
     * One record decides the forecast, so it must not be an unlucky one. White noise is made to sum to zero over each hold,
     * and then cannot pass for a fault of the valve or for another response. Drift must keep its slow part.
     */
    private double[] noise(ProcessFit.Fitted fit, int length, RandomGenerator random) {
        double[] innovations = Tabulate.values(length, t -> random.nextGaussian());
        int span = Math.max(SHORTEST_SPAN, hold);
        for (int from = 0; fit.noise().isWhite() && from + span <= length; from += span) {
            double[] centred = Statistics.centred(Arrays.copyOfRange(innovations, from, from + span));
            System.arraycopy(centred, 0, innovations, from, span);
        }
        Vectors.scale(fit.rmse() / Vectors.rms(innovations), innovations);
        return fit.noise().coloured(innovations);
    }

    /** Of the outputs up to the first for which the log allows none. */
    private List<ProcessFit.Fitted> processModels(int steps) {
        TestRig open = rig.inOpenLoop();
        int[] plants = IntStream.range(0, NOISES).toArray();
        double[][] still = new double[open.channels().length][steps];
        List<double[][]> noisy = open.run(still, plants, true);
        List<double[][]> clean = open.run(still, plants, false);
        TimeGrid everyStep = new TimeGrid(steps, 0, 1, 1);
        return IntStream.range(0, rig.signals().outputs().size())
                .mapToObj(
                        output -> ProcessFit.of(log, rig.rest(), output, TestNoise.of(noisy, clean, output, everyStep)))
                .takeWhile(Optional::isPresent)
                .flatMap(Optional::stream)
                .toList();
    }

    /**
     * With noise as it is at rest. A noisy run would also draw errors in the gains, and the gate would take those for a
     * plant that has changed since the log.
     */
    private double[][] ofDrawnPlants(double[][] moves) {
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
