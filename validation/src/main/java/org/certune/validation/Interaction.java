package org.certune.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.certune.core.Interval;
import org.certune.core.plant.Signals;
import org.certune.numerics.LeastSquares;
import org.certune.systems.series.Series;

/**
 * A way in which the gain of one input may depend on another input or a disturbance without the log showing it. With
 * both scaled to ±½, the term is what is left of their product after a regression on each and its square. It is zero
 * wherever the log has been, as along the cross of a test that steps one input at a time, and grows into the corners.
 *
 * <p>The other may be the input itself, for a valve's curve. The term is then what a line leaves of half its square, which
 * is zero at both levels of a two-level test.
 *
 * @param size the most by which the gain may change over the other signal's whole range, as a share of itself
 */
public record Interaction(
        int input, int other, Interval inputRange, Interval otherRange, double[] regression, double size) {
    /** The size where the log shows nothing: the gain at either end of the other's range lies within ±60%. */
    private static final double UNSEEN = 1.2;
    /** An effect of this root mean square, in ranges of the input, could hide in a log. */
    private static final double HIDDEN = 0.004;
    /** Smaller ones are within what every emulator allows for a gain. */
    private static final double NEGLIGIBLE = 0.2;

    /**
     * A gain is taken to follow the input to at most this power, as an equal-percentage valve's does at two thirds of its travel. So a
     * move that is small beside the input's level hides little of a curve.
     */
    private static final double STEEPEST_POWER = 2.5;

    /** The most for a curve: ±70%, as that valve has over 30% of its travel. */
    private static final double UNSEEN_CURVE = 1.4;

    private static final int TERMS = 5;

    static List<Interaction> of(Series series, Signals signals, List<Coverage> coverage) {
        List<Interaction> found = new ArrayList<>();
        for (int input = signals.ofInput(0); input < signals.ofDisturbance(0); input++) {
            for (int other = signals.ofInput(0); other < signals.count(); other++) {
                Interval own = coverage.get(input).range();
                Interval others = coverage.get(other).range();
                if (own.width() > 0 && others.width() > 0) {
                    found.add(of(series, input, other, own, others));
                }
            }
        }
        return found.stream().filter(each -> each.size > NEGLIGIBLE).toList();
    }

    /** The size is that of a Gaussian posterior: 1/size² = 1/prior² + (the term's spread in the log / what could hide)². */
    private static Interaction of(Series series, int input, int other, Interval inputRange, Interval otherRange) {
        LeastSquares fit = new LeastSquares(TERMS);
        boolean own = other == input;
        double[] values = series.filled(input);
        for (int row = 0; row < series.rows(); row++) {
            double x = scaled(values[row], inputRange);
            double y = scaled(series.filled(other)[row], otherRange);
            if (!own || !inMidStep(values, row, inputRange)) {
                fit.add(new double[] {1, x, y, x * x - 0.25, y * y - 0.25}, product(own, x, y));
            }
        }
        LeastSquares.Solution solution = fit.solve(own ? 2 : TERMS);
        double seen = Math.sqrt(Math.max(0, solution.squaredError()) / fit.rows());
        double level = Math.abs(inputRange.middle());
        double prior = own ? Math.min(UNSEEN_CURVE, STEEPEST_POWER * inputRange.width() / level) : UNSEEN;
        return new Interaction(
                input,
                other,
                inputRange,
                otherRange,
                Arrays.copyOf(solution.coefficients(), TERMS),
                1 / Math.hypot(1 / prior, seen / HIDDEN));
    }

    /** A row that averages the two sides of a step shows nothing of the levels between them. */
    private static boolean inMidStep(double[] values, int row, Interval range) {
        return Math.abs(values[Math.min(values.length - 1, row + 1)] - values[Math.max(0, row - 1)])
                > range.width() / 2;
    }

    /** Its slope along the input is y, either way. */
    private static double product(boolean own, double x, double y) {
        return own ? x * x / 2 : x * y;
    }

    /** Whether it is the input's own curve. */
    public boolean isCurve() {
        return other == input;
    }

    /** The term, in the input's units. */
    double at(double inputValue, double otherValue) {
        double x = scaled(inputValue, inputRange);
        double y = scaled(otherValue, otherRange);
        double[] b = regression;
        return inputRange.width()
                * (product(isCurve(), x, y)
                        - b[0]
                        - b[1] * x
                        - b[2] * y
                        - b[3] * (x * x - 0.25)
                        - b[4] * (y * y - 0.25));
    }

    private static double scaled(double value, Interval range) {
        return (range.clamp(value) - range.low()) / range.width() - 0.5;
    }
}
