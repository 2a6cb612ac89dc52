package org.certune.core.loop;

/** Copies between one scenario's values and its lane of a {@code [quantity][lane]} batch. */
final class Lanes {
    private Lanes() {}

    static void get(double[][] batch, int lane, double[] values) {
        for (int i = 0; i < batch.length; i++) {
            values[i] = batch[i][lane];
        }
    }

    static void set(double[][] batch, int lane, double[] values) {
        for (int i = 0; i < batch.length; i++) {
            batch[i][lane] = values[i];
        }
    }
}
