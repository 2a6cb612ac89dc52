package org.certune.inputdesign.information;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.design.DesignCriterion;
import org.certune.core.design.Parameter;
import org.certune.inputdesign.criterion.Spectrum;

/**
 * What makes information good. It is given as one flat vector: the matrix per sample at each point in turn.
 *
 * @param points the values of the parameters to design for, the nominal ones first
 * @param worst whether the worst point counts, and not their average
 * @param earlier the information from earlier experiments, in all
 * @param length the samples in the new experiment
 */
public record Goal(DesignCriterion criterion, List<double[]> points, boolean worst, double[] earlier, int length) {
    /** An eigenvalue of the correlation matrix below this is rounding error. */
    static final double SINGULAR = 1e-9;
    /** So is information about a parameter's logarithm below this. */
    static final double NOTHING = 1e-14;

    /** The goal of one experiment at one point. */
    public static Goal at(DesignCriterion criterion, double[] parameters, int length) {
        return new Goal(
                criterion, List.of(parameters), false, new double[parameters.length * parameters.length], length);
    }

    /** The criterion, or −∞ where the information is singular or not known. */
    public double score(double[] information) {
        DoubleStream values = IntStream.range(0, points.size()).mapToDouble(point -> {
            double[][] matrix = withEarlier(information, point);
            return isDefinite(matrix, points.get(point))
                    ? criterion.value(matrix, points.get(point))
                    : Double.NEGATIVE_INFINITY;
        });
        return (worst ? values.min() : values.average()).orElseThrow();
    }

    /** The matrix at one point. */
    public double[][] matrix(double[] information, int point) {
        int size = points.get(point).length;
        return IntStream.range(point * size, (point + 1) * size)
                .mapToObj(row -> Arrays.copyOfRange(information, row * size, (row + 1) * size))
                .toArray(double[][]::new);
    }

    /** The Cramér–Rao bound on each parameter's standard deviation, at the nominal point. */
    public double[] standardDeviations(double[] information) {
        Spectrum spectrum = Spectrum.of(withEarlier(information, 0));
        return IntStream.range(0, spectrum.values().length)
                .mapToDouble(j -> Math.sqrt(spectrum.inverseAt(j) / length))
                .toArray();
    }

    /** How many times as long an experiment with this information must be to reach {@code target}; NaN if none can. */
    public double lengthFactor(double[] information, double target) {
        DoubleUnaryOperator reached = log -> score(
                Arrays.stream(information).map(value -> value * Math.exp(log)).toArray());
        double low = -30;
        double high = 30;
        if (!Double.isFinite(reached.applyAsDouble(0) + target)) {
            return Double.NaN;
        }
        while (high - low > 1e-6) {
            double middle = (low + high) / 2;
            double value = reached.applyAsDouble(middle);
            // Far enough out, a singular part swamps what made the sum definite.
            if (value >= target || (middle > 0 && Double.isInfinite(value))) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return reached.applyAsDouble(high) >= target ? Math.exp(high) : Double.NaN;
    }

    double[][] withEarlier(double[] information, int point) {
        double[] sum = new double[earlier.length];
        Arrays.setAll(sum, i -> information[i] + earlier[i] / length);
        return matrix(sum, point);
    }

    static boolean isDefinite(double[][] matrix, double[] parameters) {
        return IntStream.range(0, matrix.length).allMatch(j -> informs(matrix, parameters, j))
                && Spectrum.of(matrix, unitScales(matrix)).values()[0] > SINGULAR;
    }

    static boolean informs(double[][] matrix, double[] parameters, int parameter) {
        return matrix[parameter][parameter] * Math.pow(Parameter.size(parameters[parameter]), 2) > NOTHING;
    }

    /** The scales that turn the matrix into one of correlations. */
    static double[] unitScales(double[][] matrix) {
        return IntStream.range(0, matrix.length)
                .mapToDouble(j -> 1 / Math.sqrt(matrix[j][j]))
                .toArray();
    }
}
