package org.certune.benchmarks.inputs;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The exact information of x' = 1/(γ + x²) + u + v, y = βx² + e at (γ, β) = (2, 0.8), by a filter on a grid of x' − u.
 * It shares no code with the product.
 */
record Quadrature(double processNoise, double sensorNoise) {
    private static final double NUDGE = 1e-6;
    private static final double[][] PARAMETERS = {{2, 0.8}, {2 + NUDGE, 0.8}, {2, 0.8 + NUDGE}};

    /** ln det(I/T), from the scores of so many simulated experiments. */
    double logDet(double[] u, int experiments) {
        double spacing = Math.min(0.7 * processNoise, sensorNoise / (2.6 + 3 * processNoise));
        double[] grid = DoubleStream.iterate(-6 * processNoise, z -> z < 0.5 + 6 * processNoise, z -> z + spacing)
                .toArray();
        List<Filter> filters = Stream.of(PARAMETERS)
                .map(parameters -> new Filter(grid, parameters))
                .toList();
        RandomGenerator random = new SplittableRandom(1);
        double[] sums = new double[3];
        for (int experiment = 0; experiment < experiments; experiment++) {
            double x = 0;
            for (int t = 0; t < u.length; t++) {
                x = 1 / (2 + x * x) + u[t] + processNoise * random.nextGaussian();
                double y = 0.8 * x * x + sensorNoise * random.nextGaussian();
                double nominal = filters.get(0).step(u, t, y);
                double byGamma = (filters.get(1).step(u, t, y) - nominal) / NUDGE;
                double byBeta = (filters.get(2).step(u, t, y) - nominal) / NUDGE;
                sums[0] += byGamma * byGamma;
                sums[1] += byGamma * byBeta;
                sums[2] += byBeta * byBeta;
            }
        }
        return Math.log(sums[0] * sums[2] - sums[1] * sums[1]) - 2 * Math.log((double) experiments * u.length);
    }

    private final class Filter {
        private final double[] grid;
        private final double[] parameters;
        /** The transition's density between grid points, by the input that led to the first. */
        private final Map<Double, double[][]> kernels = new HashMap<>();

        private double[] masses = {};

        Filter(double[] grid, double[] parameters) {
            this.grid = grid;
            this.parameters = parameters;
        }

        /** The log density of the reading, up to a constant. */
        double step(double[] u, int t, double y) {
            double[] next = t == 0 ? from(0) : new double[grid.length];
            if (t > 0) {
                double[][] kernel = kernels.computeIfAbsent(
                        u[t - 1],
                        input -> Arrays.stream(grid)
                                .mapToObj(z -> from(z + input))
                                .toArray(double[][]::new));
                for (int i = 0; i < grid.length; i++) {
                    for (int j = 0; j < grid.length; j++) {
                        next[j] += masses[i] * kernel[i][j];
                    }
                }
            }
            double total = 0;
            for (int j = 0; j < grid.length; j++) {
                double x = grid[j] + u[t];
                next[j] *= bell((y - parameters[1] * x * x) / sensorNoise);
                total += next[j];
            }
            for (int j = 0; j < grid.length; j++) {
                next[j] /= total;
            }
            masses = next;
            return Math.log(total);
        }

        private double[] from(double x) {
            return Arrays.stream(grid)
                    .map(z -> bell((z - 1 / (parameters[0] + x * x)) / processNoise))
                    .toArray();
        }
    }

    private static double bell(double z) {
        return Math.exp(-z * z / 2);
    }
}
