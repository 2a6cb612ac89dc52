package org.certune.app;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A log of y' = 0.7·y + 0.3·u with a little noise. */
public final class FirstOrderLog {
    private FirstOrderLog() {}

    /** {@code header} names y and then u. */
    public static String text(String header) {
        RandomGenerator random = new SplittableRandom(1);
        StringBuilder log = new StringBuilder(header).append('\n');
        double y = 0;
        double u = 0;
        for (int row = 0; row < 200; row++) {
            u = row % 4 == 0 ? random.nextDouble(-1, 1) : u;
            log.append(y).append(',').append(u).append('\n');
            y = 0.7 * y + 0.3 * u + 0.01 * random.nextGaussian();
        }
        return log.toString();
    }
}
