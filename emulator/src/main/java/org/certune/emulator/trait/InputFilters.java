package org.certune.emulator.trait;

import java.util.Arrays;
import org.certune.core.plant.LocalModel;
import org.jspecify.annotations.Nullable;

/** Puts an input's linear traits in front of a local model, in place. */
final class InputFilters {
    private InputFilters() {}

    static void add(LocalModel local, double[] point, int signal, Resonance mode, @Nullable Transport transport) {
        if (mode.rings()) {
            addFilter(local, point, signal, mode.numerator(), mode.denominator());
        }
        if (transport != null) {
            double[] weights = transport.weights(point[transport.flow()]);
            addFilter(local, point, signal, weights, Arrays.copyOf(new double[] {1}, weights.length));
        }
    }

    /** Takes whole steps of dead time away. */
    static void advance(LocalModel local, int signal, int steps) {
        for (double[][] slopes : local.slopes()) {
            slopes[signal] = Arrays.copyOfRange(slopes[signal], steps, steps + slopes[signal].length);
        }
    }

    /** Turns A·y = B·v, where D·v = N·u, into A·D·y = B·N·u. N and D are as long as each other. */
    private static void addFilter(LocalModel local, double[] point, int signal, double[] zeros, double[] poles) {
        for (int j = 0; j < local.next().length; j++) {
            double[][] slopes = local.slopes()[j];
            Arrays.setAll(slopes, s -> product(slopes[s], s == signal ? zeros : poles));
            for (int k = 1; k < poles.length; k++) {
                slopes[j][k - 1] -= poles[k];
            }
            local.next()[j] = point[j] + Arrays.stream(poles).sum() * (local.next()[j] - point[j]);
        }
    }

    private static double[] product(double[] first, double[] second) {
        double[] product = new double[first.length + second.length - 1];
        for (int i = 0; i < first.length; i++) {
            for (int k = 0; k < second.length; k++) {
                product[i + k] += first[i] * second[k];
            }
        }
        return product;
    }
}
