package org.certune.emulator.model;

import java.util.Arrays;
import org.certune.numerics.Columns;
import org.jspecify.annotations.Nullable;

/**
 * An extended Kalman filter's pass over a series, for one output. Entry t is about the step from row t to the next,
 * linearised as: next = offset + slopes·(past values) + learnt part at the point + load + noise.
 *
 * @param points the coordinates of the filtered state, {@code [coordinate][row]}
 * @param confined whether the next value stopped at a limit, which is then the offset, and nothing else acts on it
 * @param inputVariances the variance that bridged and guessed regressors add
 * @param innovations the next reading minus its prediction; 0 where there is none
 * @param variances those of the innovations
 */
public record Filtered(
        double[][] points,
        double[][] slopes,
        double[] offsets,
        boolean[] confined,
        double[] inputVariances,
        double[][] gains,
        double[] innovations,
        double[] variances) {

    /** Filters the transition's output. The other signals are taken as they were measured. */
    public static Filtered of(LoggedRegressors logged, Transition transition, Noise noise, double step) {
        return of(logged, transition, noise, step, null);
    }

    /** The same for one run, from its first state if that is given. Slopes and gains then go on over the earlier values. */
    static Filtered of(
            LoggedRegressors logged, Transition transition, Noise noise, double step, @Nullable FirstState first) {
        int rows = logged.series().rows();
        var pass = new Filtered(
                new double[transition.point.length][rows],
                new double[rows][],
                new double[rows],
                new boolean[rows],
                new double[rows],
                new double[rows][],
                new double[rows],
                new double[rows]);
        Stepper stepper = new Stepper(pass, logged, transition, noise, step, first);
        for (int row = 0; row < rows; row++) {
            stepper.correct(row, stepper.predict(row));
        }
        return pass;
    }

    /** Minus the log likelihood of the readings, but for a constant; infinite if the filter diverged. */
    public double cost(LoggedRegressors logged) {
        double sum = 0;
        for (int row = 0; row < innovations.length; row++) {
            if (logged.informs(row)) {
                sum += innovations[row] * innovations[row] / variances[row] + Math.log(variances[row]);
            }
        }
        return Double.isFinite(sum) ? sum / 2 : Double.POSITIVE_INFINITY;
    }

    /** The filter's state while it fills in a pass. */
    private static final class Stepper {
        private final Filtered pass;
        private final LoggedRegressors logged;
        private final Transition transition;
        private final KalmanGain filter;
        private final double[] readings;
        private final double memory;
        private final int order;

        private final @Nullable EarlierValues earlier;

        /** The output's last values, newest first, then the load, and any earlier values. */
        private final double[] state;

        private double unrest = 1;

        Stepper(
                Filtered pass,
                LoggedRegressors logged,
                Transition transition,
                Noise noise,
                double step,
                @Nullable FirstState first) {
            this.pass = pass;
            this.logged = logged;
            this.transition = transition;
            order = transition.structure().order();
            filter = new KalmanGain(order, noise, step);
            readings = logged.series().measured(logged.output());
            memory = noise.driftMemory();
            earlier = first == null ? null : first.earlier();
            state = first == null ? new double[order + 1] : first.mean().clone();
            if (first != null) {
                filter.begin(first.covariance());
            }
        }

        /** Linearises the transition at this row, and returns the next value. */
        double predict(int row) {
            if (logged.resets(row) && (row > 0 || earlier == null)) {
                Arrays.fill(state, 0, order, readings[row]);
                state[order] = 0;
                filter.restart();
            }
            double[] arguments = transition.arguments;
            for (int i = 0; i < arguments.length; i++) {
                double[] values = logged.values[i];
                arguments[i] = values.length == 0 ? state[logged.regressors[i].firstLag()] : values[row];
            }
            EarlierValues.Reading reading = earlier == null ? null : earlier.readAt(row, transition);
            if (reading != null) {
                reading.addToArguments(state);
            }
            double offset = transition.baseline();
            double next = offset + transition.learnt();
            Columns.set(pass.points, row, transition.point);

            double[] slopes = new double[earlier == null ? order : earlier.size(row)];
            pass.slopes[row] = slopes;
            if (Double.isFinite(next) && !logged.limits.contains(next)) {
                pass.confined[row] = true;
                pass.offsets[row] = logged.limits.clamp(next);
                return pass.offsets[row];
            }
            for (int i : logged.own) {
                slopes[logged.regressors[i].firstLag()] += transition.slopes[i];
                offset -= transition.slopes[i] * arguments[i];
            }
            double variance = logged.guessed[row] ? logged.variance(row, transition.slopes) : 0;
            if (reading != null) {
                reading.addSlopes(slopes);
            }
            if (logged.series().age(row) == 0) {
                unrest = earlier == null ? logged.unrest(row, transition.slopes, next - state[0]) : 0;
            }
            pass.offsets[row] = offset;
            pass.inputVariances[row] = logged.reachesBeforeRun(row) ? unrest * variance : variance;
            return next + state[order];
        }

        void correct(int row, double next) {
            boolean measured = logged.informs(row);
            pass.variances[row] = filter.advance(pass.slopes[row], pass.inputVariances[row], logged.noiseFactor(row));
            double innovation = measured ? readings[row + 1] - next : 0;
            double[] gain = Arrays.copyOf(filter.gain(), Math.max(order + 1, pass.slopes[row].length));
            for (int place = order + 1; place < gain.length; place++) {
                state[place] += gain[place] * innovation;
            }
            state[order] = memory * state[order] + gain[order] * innovation;
            for (int i = order - 1; i >= 0; i--) {
                state[i] = (i == 0 ? next : state[i - 1]) + gain[i] * innovation;
            }
            pass.innovations[row] = innovation;
            pass.gains[row] = gain;
        }
    }
}
