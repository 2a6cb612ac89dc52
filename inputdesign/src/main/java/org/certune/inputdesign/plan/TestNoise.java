package org.certune.inputdesign.plan;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.design.Parameter;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * What one signal does under a test when nothing is moved, over the sampled plants, at the points of the grid.
 *
 * @param centre the median
 * @param spread the standard deviation of a single reading, from noise, drift and the plants' differences
 * @param whitening the filter that turns the noise and drift into white noise of variance 1
 */
record TestNoise(double[] centre, double[] spread, double[] whitening) {
    private static final int ORDER = 8;

    /** From the same plants with and without noise, each {@code [plant][signal][step]}. */
    static TestNoise of(List<double[][]> noisy, List<double[][]> clean, int signal, TimeGrid grid) {
        double[] centre = new double[grid.points()];
        double[] spread = new double[grid.points()];
        for (int point = 0; point < centre.length; point++) {
            int step = point * grid.block();
            Quantiles values = Quantiles.of(noisy.stream()
                    .mapToDouble(run -> run[signal][step])
                    .filter(Double::isFinite)
                    .toArray());
            centre[point] = values.median();
            spread[point] = (values.at(0.9) - values.at(0.1)) / (2 * 1.2816);
        }
        List<double[]> noises = IntStream.range(0, noisy.size())
                .mapToObj(plant -> {
                    double[] noise = grid.averaged(noisy.get(plant)[signal]);
                    Vectors.addScaled(-1, grid.averaged(clean.get(plant)[signal]), noise);
                    return noise;
                })
                .filter(noise -> Double.isFinite(Vectors.squares(noise)))
                .sorted(Comparator.comparingDouble(Vectors::squares))
                .limit(noisy.size() * 3L / 4)
                .toList();
        return new TestNoise(
                centre, spread, whitening(noises, Math.min(ORDER, grid.points() / 2), Parameter.size(centre[0])));
    }

    /**
     * The error filter of the least-squares autoregression, over its standard deviation. A floor at a billionth of the
     * signal serves a log with no noise.
     */
    private static double[] whitening(List<double[]> noises, int order, double size) {
        LeastSquares regression = new LeastSquares(order);
        for (double[] noise : noises) {
            for (int t = order; t < noise.length; t++) {
                regression.add(Arrays.copyOfRange(noise, t - order, t), noise[t]);
            }
        }
        LeastSquares.Solution fit = regression.solve(order);
        double deviation = Math.hypot(Math.sqrt(fit.squaredError() / Math.max(1, regression.rows())), 1e-9 * size);
        return Tabulate.values(order + 1, lag -> (lag == 0 ? 1 : -fit.coefficients()[order - lag]) / deviation);
    }

    /** Noise of the same innovations, with no memory. */
    TestNoise white() {
        return new TestNoise(centre, spread, new double[] {whitening[0]});
    }

    boolean isWhite() {
        return whitening.length == 1;
    }

    /** The noise that {@link #whitened} turns into these innovations. */
    double[] coloured(double[] innovations) {
        double[] values = innovations.clone();
        for (int t = 0; t < values.length; t++) {
            for (int lag = 1; lag < whitening.length && lag <= t; lag++) {
                values[t] -= whitening[lag] * values[t - lag];
            }
            values[t] /= whitening[0];
        }
        return values;
    }

    double[] whitened(double[] values) {
        double[] white = new double[values.length];
        for (int t = 0; t < values.length; t++) {
            for (int lag = 0; lag < whitening.length && lag <= t; lag++) {
                white[t] += whitening[lag] * values[t - lag];
            }
        }
        return white;
    }
}
