package org.certune.inputdesign.estimation;

import java.util.Set;
import java.util.stream.DoubleStream;
import org.certune.core.Interval;
import org.certune.inputdesign.estimation.Likelihood.Point;
import org.certune.inputdesign.information.Spectrum;
import org.certune.inputdesign.matrix.SymmetricMatrices;
import org.certune.numerics.Tabulate;

/**
 * What the likelihood around its peak says of the unknowns.
 *
 * @param varianceFactor by which the residuals show the model to be overconfident; at least 1
 * @param covariance varianceFactor·I⁺
 */
record Uncertainty(Likelihood likelihood, Point peak, double varianceFactor, Spectrum spectrum, double[][] covariance) {
    /** The 95% point of the normal law, for intervals of 90%. */
    static final double Z90 = 1.6448536;

    /** An interval's end stands if the root of the deviance there is within this share of {@link #Z90}. */
    private static final double TOLERANCE = 0.05;

    private static final int MOST_PROFILE_STEPS = 10;

    static Uncertainty of(Likelihood likelihood, Point peak, double varianceFactor) {
        Spectrum spectrum = Spectrum.of(peak.information(), peak.at());
        return new Uncertainty(likelihood, peak, varianceFactor, spectrum, spectrum.pseudoInverse(varianceFactor));
    }

    /** NaN for an unknown that is not identified. */
    double deviation(int k) {
        return spectrum.identifies(k) ? Math.sqrt(covariance[k][k]) : Double.NaN;
    }

    double[][] correlations() {
        return SymmetricMatrices.scaled(covariance, Tabulate.values(covariance.length, k -> 1 / deviation(k)));
    }

    /** The estimate ± 1.645 standard deviations, within the bounds. */
    Interval symmetric(int k) {
        Interval bounds = likelihood.unknowns().get(k).bounds();
        return new Interval(
                bounds.clamp(peak.at()[k] - Z90 * deviation(k)), bounds.clamp(peak.at()[k] + Z90 * deviation(k)));
    }

    /** Whether the likelihood is a parabola out to both ends of {@link #symmetric}. A particle filter is too noisy to tell. */
    boolean isQuadratic(int k) {
        return likelihood.filter().usesParticles()
                || DoubleStream.of(-Z90, Z90)
                        .allMatch(distance ->
                                Math.abs(rootDeviance(likelihood.value(along(k, distance))) / Z90 - 1) <= TOLERANCE);
    }

    /** The values at which the likelihood, maximised over all other unknowns, has fallen by 1.645²/2. */
    Interval profile(int k) {
        return new Interval(profileEnd(k, -1), profileEnd(k, 1));
    }

    /** Searches the distance in z: outwards by the secant through the peak, then by bisecting the bracket. */
    private double profileEnd(int k, int side) {
        Unknowns.Unknown unknown = likelihood.unknowns().get(k);
        double edge = side > 0 ? unknown.bounds().high() : unknown.bounds().low();
        FisherScoring others = new FisherScoring(likelihood, Set.of(k), 0.01 * varianceFactor);
        double distance = Math.min(FisherScoring.LARGEST_STEP, Z90 * deviation(k) / unknown.slope(peak.at()[k]));
        double inside = 0;
        double outside = Double.POSITIVE_INFINITY;
        double[] start = likelihood.unknowns().moved(peak.at(), ridge(k, side * distance));
        for (int count = 0; count < MOST_PROFILE_STEPS; count++) {
            double[] trial = start.clone();
            trial[k] = unknown.moved(peak.at()[k], side * distance);
            Point found = others.climb(trial);
            double ratio = rootDeviance(found.value()) / Z90;
            if (Math.abs(ratio - 1) <= TOLERANCE || (ratio < 1 && trial[k] == edge)) {
                return unknown.moved(peak.at()[k], side * distance / ratio);
            }
            inside = ratio < 1 ? distance : inside;
            outside = ratio < 1 ? outside : distance;
            start = ratio < 1 ? found.at() : start;
            double secant = Math.min(distance / ratio, distance + FisherScoring.LARGEST_STEP);
            distance = secant > inside && secant < outside ? secant : (inside + outside) / 2;
        }
        return Double.isFinite(outside) ? unknown.moved(peak.at()[k], side * outside) : edge;
    }

    /** The steps in z that go with this step of one unknown, if the likelihood is a parabola in z. */
    private double[] ridge(int k, double step) {
        double[] shifts = Tabulate.values(
                covariance.length,
                j -> covariance[j][k] / likelihood.unknowns().get(j).slope(peak.at()[j]));
        Interval allowed = new Interval(-FisherScoring.LARGEST_STEP, FisherScoring.LARGEST_STEP);
        return Tabulate.map(shifts, shift -> allowed.clamp(step * shift / shifts[k]));
    }

    /** So many of one unknown's standard deviations from the peak, with the others at their most likely values. */
    private double[] along(int k, double distance) {
        return Tabulate.values(
                covariance.length,
                j -> likelihood
                        .unknowns()
                        .get(j)
                        .bounds()
                        .clamp(peak.at()[j] + distance * covariance[j][k] / deviation(k)));
    }

    private double rootDeviance(double value) {
        return Math.sqrt(Math.max(Double.MIN_NORMAL, 2 * (peak.value() - value) / varianceFactor));
    }
}
