package org.certune.numerics;

import static org.certune.numerics.Vectors.dot;

import java.util.Arrays;
import java.util.Optional;

/**
 * Minimises a smooth function of a few dozen variables within a box: BFGS with Powell's damping on the variables that
 * are not held at a bound, and a backtracking search along the projected step. Variables should be of order one.
 */
public final class QuasiNewton {
    private static final double SUFFICIENT_DECREASE = 1e-4;
    private static final int BACKTRACKS = 20;

    /** Returns the value, and writes the gradient. NaN or infinity marks a point to stay away from. */
    @FunctionalInterface
    public interface Differentiable {
        double evaluate(double[] point, double[] gradient);
    }

    /** A point with its value and gradient. */
    public record Minimum(double[] point, double value, double[] gradient) {}

    private final double[] low;
    private final double[] high;
    private final int iterations;
    private final double tolerance;

    /** The search stops after {@code iterations}, or when two steps running each gain less than {@code tolerance}. */
    public QuasiNewton(double[] low, double[] high, int iterations, double tolerance) {
        this.low = low.clone();
        this.high = high.clone();
        this.iterations = iterations;
        this.tolerance = tolerance;
    }

    /** The best point reached, which is the start where the function is not finite there. */
    public Minimum minimize(Differentiable function, double[] start) {
        Minimum at = evaluate(function, start.clone());
        double[][] curvature = scaledIdentity(Math.max(1e-8, length(at.gradient())));
        int stalls = 0;
        for (int iteration = 0; iteration < iterations && stalls < 2 && Double.isFinite(at.value()); iteration++) {
            Minimum next = searchAlong(function, at, direction(curvature, at));
            if (next.value() < at.value()) {
                double[] step = difference(next.point(), at.point());
                double[] change = difference(next.gradient(), at.gradient());
                if (iteration == 0 && dot(step, change) > 0) {
                    curvature = scaledIdentity(dot(step, change) / dot(step, step));
                }
                update(curvature, step, change);
            } else {
                curvature = scaledIdentity(Math.max(1e-8, length(at.gradient())));
            }
            stalls = at.value() - next.value() <= tolerance ? stalls + 1 : 0;
            at = next;
        }
        return at;
    }

    private Minimum evaluate(Differentiable function, double[] point) {
        Arrays.setAll(point, i -> Math.max(low[i], Math.min(high[i], point[i])));
        double[] gradient = new double[point.length];
        double value = function.evaluate(point, gradient);
        boolean finite = Double.isFinite(value) && Double.isFinite(length(gradient));
        return new Minimum(point, finite ? value : Double.POSITIVE_INFINITY, gradient);
    }

    /** Newton's step on the free variables. One that the step would push through its bound is held as well. */
    private double[] direction(double[][] curvature, Minimum at) {
        double[] descent = difference(new double[low.length], at.gradient());
        boolean[] held = new boolean[low.length];
        holdBlocked(at.point(), descent, held);
        double[] step;
        do {
            double[][] system = scaledIdentity(1);
            step = new double[low.length];
            for (int i = 0; i < low.length; i++) {
                for (int j = i; j < low.length && !held[i]; j++) {
                    system[i][j] = held[j] ? 0 : curvature[i][j];
                }
                step[i] = held[i] ? 0 : descent[i];
            }
            Optional<Cholesky> factor = Cholesky.inPlace(system, low.length);
            if (factor.isPresent()) {
                factor.get().solve(step);
            }
        } while (holdBlocked(at.point(), step, held));
        return step;
    }

    private boolean holdBlocked(double[] point, double[] step, boolean[] held) {
        boolean any = false;
        for (int i = 0; i < point.length; i++) {
            if (!held[i] && ((point[i] <= low[i] && step[i] < 0) || (point[i] >= high[i] && step[i] > 0))) {
                held[i] = true;
                any = true;
            }
        }
        return any;
    }

    private Minimum searchAlong(Differentiable function, Minimum from, double[] direction) {
        double slope = dot(direction, from.gradient());
        double stride = 1;
        for (int attempt = 0; attempt < BACKTRACKS && -stride * slope > 1e-3 * tolerance; attempt++) {
            double[] point = from.point().clone();
            Vectors.addScaled(stride, direction, point);
            Minimum trial = evaluate(function, point);
            double promised = Math.min(0, dot(difference(point, from.point()), from.gradient()));
            if (trial.value() < from.value() + SUFFICIENT_DECREASE * promised) {
                return trial;
            }
            // The least of the parabola through both values and the slope, kept within [0.1, 0.5] of the stride.
            double ratio = -slope * stride / (2 * (trial.value() - from.value() - slope * stride));
            stride *= ratio > 0.1 ? Math.min(0.5, ratio) : 0.1;
        }
        return from;
    }

    /** Damping keeps the estimate positive definite, and lengthens the steps where the function is concave. A rise is that of the slope along the step, sᵀy. */
    private static void update(double[][] curvature, double[] step, double[] change) {
        int size = step.length;
        double[] expected = Tabulate.values(size, i -> dot(curvature[i], step));
        double expectedRise = dot(step, expected);
        if (!(expectedRise > 0)) {
            return;
        }
        double rise = dot(step, change);
        double trust = rise >= 0.2 * expectedRise ? 1 : 0.8 * expectedRise / (expectedRise - rise);
        double[] damped = Tabulate.values(size, i -> trust * change[i] + (1 - trust) * expected[i]);
        double dampedRise = dot(step, damped);
        for (int i = 0; i < size; i++) {
            Vectors.addScaled(damped[i] / dampedRise, damped, curvature[i], 0, size);
            Vectors.addScaled(-expected[i] / expectedRise, expected, curvature[i], 0, size);
        }
    }

    private double[][] scaledIdentity(double scale) {
        double[][] matrix = new double[low.length][low.length];
        for (int i = 0; i < low.length; i++) {
            matrix[i][i] = scale;
        }
        return matrix;
    }

    private static double[] difference(double[] a, double[] b) {
        double[] result = a.clone();
        Vectors.addScaled(-1, b, result, 0, a.length);
        return result;
    }

    private static double length(double[] a) {
        return Math.sqrt(dot(a, a));
    }
}
