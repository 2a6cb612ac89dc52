package org.certune.emulator.model;

import org.certune.core.Interval;

/**
 * A vessel that one signal fills and that is not measured. In standard deviations of the signal from its mean, the
 * outflow follows q′ = (u − q) / (lag·(1 + bend·q)) within limits. An outflow that goes as the root of the level has a
 * bend of the signal's deviation over its mean. The vessel is taken to be at rest at the signal's oldest tap.
 *
 * @param coordinate the first of the {@link #COORDINATES} that it gives
 * @param first the place of the signal's newest tap among the regressors
 * @param taps evenly spaced
 * @param lag in steps
 */
public record Vessel(
        int coordinate, int first, Taps taps, double mean, double spread, double lag, double bend, Interval limits) {
    /** The outflow, its change over the coming step, and the further change that a limit prevents, which spills. */
    public static final int COORDINATES = 3;

    /** The least time constant, as a share of the lag. */
    private static final double FASTEST = 0.1;

    /** Runs the vessel over its taps, and keeps what the slopes need. It serves one thread. */
    public final class Evaluator {
        private final double unit = 1 / spread;
        private final double rate = -Math.expm1(-1 / lag);

        /** For each tap, the slopes of the outflow after it along that tap and along the outflow before it. */
        private final double[] byInflow = new double[taps.count()];

        private final double[] byOutflow = new double[taps.count()];
        private boolean spills;

        void apply(double[] regressors, double[] point) {
            double outflow = (regressors[first + byInflow.length - 1] - mean) * unit;
            for (int tap = byInflow.length - 1; tap >= 0; tap--) {
                double steps = tap == 0 ? taps.spacing() - 1 : taps.spacing();
                outflow = advance(tap, outflow, (regressors[first + tap] - mean) * unit, steps);
            }
            double unlimited = outflow + rate * ((regressors[first] - mean) * unit - outflow);
            double next = limits.clamp(unlimited);
            spills = next != unlimited;
            point[coordinate] = (outflow + next) / 2;
            point[coordinate + 1] = next - outflow;
            point[coordinate + 2] = unlimited - next;
        }

        /** By the trapezoidal rule, whose share of the way to the inflow is h / (τ + h/2), but never past it. */
        private double advance(int tap, double outflow, double inflow, double steps) {
            double stretch = 1 + bend * outflow;
            double time = lag * (stretch > FASTEST ? stretch : FASTEST) + steps / 2;
            double inverse = 1 / (time > steps ? time : steps);
            double share = steps * inverse;
            double next = outflow + share * (inflow - outflow);
            if (next < limits.low() || next > limits.high()) {
                byInflow[tap] = 0;
                byOutflow[tap] = 0;
                return limits.clamp(next);
            }
            double slowing = stretch > FASTEST && time > steps ? lag * bend * inverse : 0;
            byInflow[tap] = share;
            byOutflow[tap] = 1 - share - slowing * (next - outflow);
            return next;
        }

        /** Adds a gradient in the coordinates to slopes along the regressors, at the point of the last {@link #apply}. */
        void addSlopes(double[] gradient, double[] slopes) {
            double half = gradient[coordinate] / 2;
            double byUnlimited = spills ? gradient[coordinate + 2] : half + gradient[coordinate + 1];
            double carried = unit * (half - gradient[coordinate + 1] + (1 - rate) * byUnlimited);
            slopes[first] += unit * rate * byUnlimited;
            for (int tap = 0; tap < byInflow.length; tap++) {
                slopes[first + tap] += carried * byInflow[tap];
                carried *= byOutflow[tap];
            }
            slopes[first + byInflow.length - 1] += carried;
        }
    }
}
