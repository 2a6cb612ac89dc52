package org.certune.inputdesign.filter;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Systematic resampling, with no branch that depends on the weights. */
final class Resampler {
    private final int[] ancestors;

    Resampler(int count) {
        this.ancestors = new int[count + 2];
    }

    /** Replaces about {@code share} of the lanes of {@code to}, evenly spread, by weighted draws from {@code from}. */
    void replace(double share, double[] weights, double total, double[][] from, double[][] to, RandomGenerator random) {
        int count = weights.length;
        if (share == 1) {
            choose(weights, total, count, random.nextDouble());
            for (int row = 0; row < to.length; row++) {
                gather(from[row], to[row], count);
            }
            return;
        }
        int draws = (int) (share * count + random.nextDouble());
        if (draws > 0) {
            choose(weights, total, draws, random.nextDouble());
            int offset = random.nextInt(count);
            for (int k = 0; k < draws; k++) {
                int lane = (int) (((long) k * count + offset) / draws);
                for (int row = 0; row < to.length; row++) {
                    to[row][lane] = from[row][ancestors[k]];
                }
            }
        }
    }

    /** Each particle marks the first draw that it could own, the last mark stands, and a running maximum fills in. */
    private void choose(double[] weights, double total, int draws, double offset) {
        int[] marks = ancestors;
        Arrays.fill(marks, 0, draws, 0);
        double scale = draws / total;
        double reached = offset;
        for (int i = 0; i < weights.length; i++) {
            marks[(int) reached] = i;
            reached += weights[i] * scale;
        }
        int owner = 0;
        for (int k = 0; k < draws; k++) {
            owner = Math.max(owner, marks[k]);
            marks[k] = owner;
        }
    }

    private void gather(double[] from, double[] to, int count) {
        int[] chosen = ancestors;
        for (int k = 0; k < count; k++) {
            to[k] = from[chosen[k]];
        }
    }
}
