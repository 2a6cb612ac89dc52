package org.certune.numerics;

import java.util.random.RandomGenerator;

/** Standard normal draws in bulk, by Marsaglia and Tsang's ziggurat of 256 layers of equal area. */
public final class Ziggurat {
    private static final int LAYERS = 256;
    /** Where the tail begins, and each layer's area under exp(−x²/2). */
    private static final double TAIL = 3.6541528853610088;

    private static final double AREA = 0.00492867323399;
    /** Each layer's width, from the base up; the next one's is the part that lies wholly under the curve. */
    private static final double[] WIDTHS = new double[LAYERS + 1];

    static {
        WIDTHS[0] = AREA / curve(TAIL);
        WIDTHS[1] = TAIL;
        for (int layer = 2; layer < LAYERS; layer++) {
            WIDTHS[layer] = StrictMath.sqrt(-2 * StrictMath.log(curve(WIDTHS[layer - 1]) + AREA / WIDTHS[layer - 1]));
        }
    }

    private Ziggurat() {}

    /** Fills the first {@code count} places with pairs z, −z; an odd last place gets a draw of its own. */
    public static void fillAntithetic(RandomGenerator random, double[] values, int count) {
        for (int i = 1; i < count; i += 2) {
            double value = next(random);
            values[i - 1] = value;
            values[i] = -value;
        }
        if (count % 2 == 1) {
            values[count - 1] = next(random);
        }
    }

    private static double next(RandomGenerator random) {
        long bits = random.nextLong();
        int layer = (int) bits & (LAYERS - 1);
        // The high 52 bits as a number in [2, 4), moved to [−1, 1).
        double x = (Double.longBitsToDouble((bits >>> 12) | 0x4000000000000000L) - 3) * WIDTHS[layer];
        return Math.abs(x) < WIDTHS[layer + 1] ? x : atEdge(random, layer, x);
    }

    private static double atEdge(RandomGenerator random, int layer, double x) {
        if (layer > 0) {
            double height = curve(WIDTHS[layer]) + random.nextDouble() * AREA / WIDTHS[layer];
            return height < curve(x) ? x : next(random);
        }
        while (true) {
            double beyond = -Math.log(1 - random.nextDouble()) / TAIL;
            if (-2 * Math.log(1 - random.nextDouble()) > beyond * beyond) {
                return Math.copySign(TAIL + beyond, x);
            }
        }
    }

    private static double curve(double x) {
        return Math.exp(-x * x / 2);
    }
}
