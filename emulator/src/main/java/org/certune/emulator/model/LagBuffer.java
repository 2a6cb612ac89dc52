package org.certune.emulator.model;

import java.util.Arrays;
import org.certune.core.plant.Regressor;

/** The last few true values of every signal in every lane. */
final class LagBuffer {
    /** {@code [signal][slot][lane]}, with the slots used as a ring. */
    private final double[][][] values;

    private final int depth;
    private int now;

    LagBuffer(double[][] rest, int depth, int lanes) {
        this.depth = depth;
        values = new double[rest.length][depth][];
        for (int signal = 0; signal < rest.length; signal++) {
            for (int slot = 0; slot < depth; slot++) {
                values[signal][slot] = Arrays.copyOf(rest[signal], lanes);
            }
        }
    }

    /** A signal's lanes, {@code lag} steps ago, to read or to write. */
    double[] at(int signal, int lag) {
        return values[signal][now >= lag ? now - lag : now - lag + depth];
    }

    /** Writes a regressor's value in each of the given lanes. */
    void average(Regressor regressor, int[] lanes, double[] averages) {
        double share = 1.0 / regressor.width();
        Arrays.fill(averages, 0);
        for (int lag = regressor.firstLag(); lag <= regressor.lastLag(); lag++) {
            double[] past = at(regressor.signal(), lag);
            for (int i = 0; i < lanes.length; i++) {
                averages[i] += share * past[lanes[i]];
            }
        }
    }

    /** Makes every value a step older; those of the new present are stale until written. */
    void age() {
        now = (now + 1) % depth;
    }
}
