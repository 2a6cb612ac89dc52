package org.certune.benchmarks.identification;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.certune.core.Seed;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;

/**
 * Two vessels in series, of which only the lower is measured, under a multisine and from a random start. Each drains as a
 * power of its level, and is 1 when the input has long been 1. Most can overflow, and the upper one spills partly into
 * the lower.
 */
final class RandomCascades {
    private static final int ROWS = 1000;
    private static final int SUBSTEPS = 4;

    private RandomCascades() {}

    /** {@code holdUp} is the steps in which a flow of 1 fills it to a level of 1. */
    private record Vessel(double holdUp, double power, double brim) {
        static Vessel draw(RandomGenerator random) {
            double power = random.nextDouble(0.4, 0.9);
            double mostOutflow = random.nextInt(4) == 0 ? Double.POSITIVE_INFINITY : random.nextDouble(1.1, 1.35);
            return new Vessel(power * random.nextDouble(10, 35), power, Math.pow(mostOutflow, 1 / power));
        }

        double outflow(double level) {
            return Math.pow(level, power);
        }

        double filled(double level, double inflow) {
            return Math.max(0, level + (inflow - outflow(level)) / (SUBSTEPS * holdUp));
        }
    }

    static Trial of(int index) {
        Seed seed = new Seed(index).derive("cascade");
        return new Trial(
                "Cascade, no. " + index, simulate(seed, "training"), Map.of("", simulate(seed, "test")), 50, 1);
    }

    private static Log simulate(Seed seed, String purpose) {
        RandomGenerator plant = seed.generator();
        RandomGenerator run = seed.derive(purpose).generator();
        Vessel upper = Vessel.draw(plant);
        Vessel lower = Vessel.draw(plant);
        double caught = plant.nextDouble();
        double sensor = plant.nextDouble(0.002, 0.01);
        double[] input = multisine(plant.nextInt(12, 60), plant.nextDouble(0.25, 0.4), run);
        double[] output = new double[ROWS];
        double above = Math.min(upper.brim, run.nextDouble(0.4, 1.6));
        double below = Math.min(lower.brim, run.nextDouble(0.4, 1.6));
        for (int row = 0; row < ROWS; row++) {
            output[row] = below < lower.brim ? Math.min(lower.brim, below + sensor * run.nextGaussian()) : below;
            for (int step = 0; step < SUBSTEPS; step++) {
                double filled = upper.filled(above, input[row]);
                double spill = Math.max(0, filled - upper.brim) * SUBSTEPS * upper.holdUp;
                below = Math.min(lower.brim, lower.filled(below, upper.outflow(above) + caught * spill));
                above = Math.min(upper.brim, filled);
            }
        }
        return new Log(
                new Signals(List.of("y"), List.of("u"), List.of()), 1, List.<double[][]>of(new double[][] {output, input
                }));
    }

    /** About 1, and never negative. The slowest lines are the strongest. */
    private static double[] multisine(int lines, double deviation, RandomGenerator random) {
        double[] sum = new double[ROWS];
        for (int line = 1; line <= lines; line++) {
            double phase = random.nextDouble(2 * Math.PI);
            for (int row = 0; row < ROWS; row++) {
                sum[row] += Math.sin(2 * Math.PI * line * row / ROWS + phase) / Math.sqrt(5 + line);
            }
        }
        double scale = deviation / Columns.spread(sum, 1);
        return Tabulate.map(sum, value -> Math.max(0, 1 + scale * value));
    }
}
