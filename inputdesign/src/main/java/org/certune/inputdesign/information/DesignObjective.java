package org.certune.inputdesign.information;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.design.DesignCriterion;
import org.certune.inputdesign.matrix.SymmetricMatrices;
import org.certune.numerics.Tabulate;

/**
 * What makes information good. It is given as one flat vector: the matrix per sample at each point in turn.
 *
 * @param points the values of the parameters to design for, the nominal ones first
 * @param worst whether the worst point counts, and not their average
 * @param earlier the information from earlier experiments, in all
 * @param length the samples in the new experiment
 */
public record DesignObjective(
        DesignCriterion criterion, List<double[]> points, boolean worst, double[] earlier, int length) {

    /** The objective of one experiment at one point. */
    public static DesignObjective at(DesignCriterion criterion, double[] parameters, int length) {
        return new DesignObjective(
                criterion, List.of(parameters), false, new double[parameters.length * parameters.length], length);
    }

    public DesignObjective with(double[] otherEarlier, int otherLength) {
        return new DesignObjective(criterion, points, worst, otherEarlier, otherLength);
    }

    /** The criterion, or −∞ where the information is singular or not known. */
    public double score(double[] information) {
        DoubleStream values = IntStream.range(0, points.size()).mapToDouble(point -> {
            double[][] matrix = withEarlier(information, point);
            return Identifiability.isDefinite(matrix, points.get(point))
                    ? criterion.value(matrix, points.get(point))
                    : Double.NEGATIVE_INFINITY;
        });
        return (worst ? values.min() : values.average()).orElseThrow();
    }

    /** The matrix at one point. */
    public double[][] matrix(double[] information, int point) {
        int size = points.get(point).length;
        return SymmetricMatrices.unflatten(information, point * size * size, size);
    }

    /** The Cramér–Rao bound on each parameter's standard deviation, at the nominal point. */
    public double[] standardDeviations(double[] information) {
        double[][] covariance = SymmetricMatrices.factor(withEarlier(information, 0))
                .orElseThrow()
                .inverse();
        return Tabulate.values(covariance.length, j -> Math.sqrt(covariance[j][j] / length));
    }

    /** How many times as long an experiment with this information must be to reach {@code target}; NaN if none can. */
    public double lengthFactor(double[] information, double target) {
        DoubleUnaryOperator reached = log -> score(Tabulate.map(information, value -> value * Math.exp(log)));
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
        double[] sum = Tabulate.values(earlier.length, i -> information[i] + earlier[i] / length);
        return matrix(sum, point);
    }
}
