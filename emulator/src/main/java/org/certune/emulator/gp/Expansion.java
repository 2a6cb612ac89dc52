package org.certune.emulator.gp;

import java.util.Arrays;
import org.certune.numerics.Centres;
import org.certune.numerics.KernelSum;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Vectors;

/** The function f(x) = a₀ + Σ aᵢxᵢ + Σ wⱼ·k(x, centreⱼ), the form of every posterior mean. Immutable. */
public final class Expansion {
    private final double[] affine;
    private final RadialKernel kernel;
    private final Centres centres;
    private final double[] weights;

    /** {@code affine} holds a₀ and then a slope for each coordinate. */
    public Expansion(double[] affine, RadialKernel kernel, Centres centres, double[] weights) {
        this.affine = affine;
        this.kernel = kernel;
        this.centres = centres;
        this.weights = Arrays.copyOf(weights, Vectors.padded(centres.count()));
    }

    /** A function of one point, which writes its gradient. It may hold scratch space, so it serves one thread. */
    @FunctionalInterface
    public interface Evaluator {
        double at(double[] point, double[] gradient);
    }

    /** The value at a point whose correlations with the centres are known. */
    double at(double[] point, double[] correlations) {
        return trend(point) + kernelPart(correlations);
    }

    public double trend(double[] point) {
        return affine(affine, point);
    }

    double kernelPart(double[] correlations) {
        return Vectors.dot(weights, correlations, 0, centres.count());
    }

    static double affine(double[] affine, double[] point) {
        double value = affine[0];
        for (int d = 1; d < affine.length; d++) {
            value += affine[d] * point[d - 1];
        }
        return value;
    }

    public Evaluator evaluator() {
        KernelSum sum = new KernelSum(kernel, centres);
        boolean curved = centres.count() > 0;
        return (point, gradient) -> {
            double value = affine[0];
            if (curved) {
                sum.moveTo(point);
                value += sum.sum(point, weights, gradient);
            }
            for (int d = 1; d < affine.length; d++) {
                value += affine[d] * point[d - 1];
                gradient[d - 1] = curved ? gradient[d - 1] + affine[d] : affine[d];
            }
            return value;
        };
    }
}
