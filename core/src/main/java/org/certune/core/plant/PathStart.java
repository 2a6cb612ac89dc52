package org.certune.core.plant;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * How a batch of sample paths begins.
 *
 * @param rest where every signal has rested before time 0, {@code [signal][lane]}
 * @param random each lane's own stream
 * @param steps how many steps will be taken
 * @param noisy whether sensor noise, process noise and drift act
 */
public record PathStart(double[][] rest, List<RandomGenerator> random, int steps, boolean noisy) {
    public int lanes() {
        return random.size();
    }
}
