package org.certune.inputdesign.estimation;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import org.certune.inputdesign.estimation.Likelihood.Point;
import org.certune.inputdesign.information.Spectrum;
import org.certune.inputdesign.matrix.SymmetricMatrices;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * Climbs a likelihood by Fisher scoring in a trust region: Δz = (I + μ·1)⁻¹∇ℓ, with the least μ that keeps every Δz
 * within the region's radius. An unknown that the gradient pushes through its bound stays there.
 *
 * @param fixed the unknowns that do not move
 * @param tolerance the climb ends when a step promises less gain in log-likelihood than this
 */
record FisherScoring(Likelihood likelihood, Set<Integer> fixed, double tolerance) {
    /** A step multiplies no parameter by more than e to this power. */
    static final double LARGEST_STEP = 1;

    private static final int MOST_STEPS = 150;

    /** The damping where none is needed: a standard deviation of a thousand in z. */
    private static final double LEAST_DAMPING = 1e-6;

    /** The highest point reached, which is the start where the likelihood is not defined there. */
    Point climb(double[] start) {
        Point best = likelihood.withDerivatives(start);
        double radius = LARGEST_STEP;
        for (int count = 0; count < MOST_STEPS && best.isDefined(); count++) {
            double[] step = step(best, radius);
            double promised = Vectors.dot(step, gradient(best), 0, step.length) / 2;
            if (promised < tolerance) {
                break;
            }
            Point trial = likelihood.withDerivatives(likelihood.unknowns().moved(best.at(), step));
            double gain = trial.value() - best.value();
            radius = gain > promised / 4 ? Math.min(LARGEST_STEP, 2 * radius) : Statistics.largestSize(step) / 3;
            best = gain > 0 ? trial : best;
        }
        return best;
    }

    /** The gain in log-likelihood that a short step from this point still promises. */
    double remaining(Point point) {
        double[] step = step(point, 0.01);
        return Vectors.dot(step, gradient(point), 0, step.length) / 2;
    }

    double[] step(Point point, double radius) {
        double[] gradient = gradient(point);
        double[] slopes = slopes(point);
        for (double damping = LEAST_DAMPING; Double.isFinite(damping); damping *= 2) {
            double[][] system = SymmetricMatrices.scaled(point.information(), slopes);
            for (int k = 0; k < system.length; k++) {
                system[k][k] = system[k][k] * (1 + Spectrum.SINGULAR) + damping;
            }
            double[] step = gradient.clone();
            Optional<Cholesky> factor = Cholesky.inPlace(system, system.length);
            factor.ifPresent(found -> found.solve(step));
            if (factor.isPresent() && Statistics.largestSize(step) <= radius) {
                return step;
            }
        }
        return new double[gradient.length];
    }

    /** dθ/dz, or 0 for an unknown that is held. */
    private double[] slopes(Point point) {
        return Tabulate.values(point.at().length, k -> {
            Unknowns.Unknown unknown = likelihood.unknowns().get(k);
            double edge = point.gradient()[k] > 0
                    ? unknown.bounds().high()
                    : unknown.bounds().low();
            return fixed.contains(k) || point.at()[k] == edge ? 0 : unknown.slope(point.at()[k]);
        });
    }

    private double[] gradient(Point point) {
        double[] gradient = slopes(point);
        Arrays.setAll(gradient, k -> gradient[k] * point.gradient()[k]);
        return gradient;
    }
}
