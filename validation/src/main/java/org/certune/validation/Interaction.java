package org.certune.validation;

import java.util.ArrayList;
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

    private static final int TERMS = 5;

    static List<Interaction> of(Series series, Signals signals, List<Coverage> coverage) {
        List<Interaction> found = new ArrayList<>();
        for (int input = signals.ofInput(0); input < signals.ofDisturbance(0); input++) {
            for (int other = signals.ofInput(0); other < signals.count(); other++) {
                Interval own = coverage.get(input).range();
                Interval others = coverage.get(other).range();
                if (other != input && own.width() > 0 && others.width() > 0) {
                    found.add(of(series, input, other, own, others));
                }
            }
        }
        return found.stream().filter(each -> each.size > NEGLIGIBLE).toList();
    }

    /** The size is that of a Gaussian posterior: 1/size² = 1/prior² + (the term's spread in the log / what could hide)². */
    private static Interaction of(Series series, int input, int other, Interval inputRange, Interval otherRange) {
        LeastSquares fit = new LeastSquares(TERMS);
        for (int row = 0; row < series.rows(); row++) {
            double x = scaled(series.filled(input)[row], inputRange);
            double y = scaled(series.filled(other)[row], otherRange);
            fit.add(new double[] {1, x, y, x * x - 0.25, y * y - 0.25}, x * y);
        }
        LeastSquares.Solution solution = fit.solve(TERMS);
        double seen = Math.sqrt(solution.squaredError() / fit.rows());
        return new Interaction(
                input,
                other,
                inputRange,
                otherRange,
                solution.coefficients(),
                1 / Math.hypot(1 / UNSEEN, seen / HIDDEN));
    }

    /** The term, in the input's units. */
    double at(double inputValue, double otherValue) {
        double x = scaled(inputValue, inputRange);
        double y = scaled(otherValue, otherRange);
        double[] b = regression;
        return inputRange.width()
                * (x * y - b[0] - b[1] * x - b[2] * y - b[3] * (x * x - 0.25) - b[4] * (y * y - 0.25));
    }

    private static double scaled(double value, Interval range) {
        return (range.clamp(value) - range.low()) / range.width() - 0.5;
    }
}
