package org.certune.inputdesign.information;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.certune.core.design.Parameter;
import org.certune.inputdesign.matrix.SymmetricMatrices;
import org.certune.inputdesign.matrix.SymmetricMatrices.Eigenpair;
import org.certune.numerics.Tabulate;

/**
 * The eigenpairs of an information matrix that is scaled to correlations, which show what it cannot tell.
 *
 * @param scales 1/√Iⱼⱼ, or 0 for a parameter that does nothing, which then stands apart from the others
 * @param pairs none where a noisy estimate has a negative diagonal
 */
public record Spectrum(double[] scales, List<Eigenpair> pairs) {
    /** An eigenvalue below this is rounding error, given slopes that are good to about 1e-5. */
    public static final double SINGULAR = 1e-9;

    /** So is a smaller part of a unit vector. */
    static final double SMALL = 1e-3;

    /** So is information about a parameter's logarithm below this. */
    private static final double NOTHING = 1e-14;

    public static Spectrum of(double[][] matrix, double[] parameters) {
        double[] scales =
                Tabulate.values(matrix.length, j -> informs(matrix, parameters, j) ? 1 / Math.sqrt(matrix[j][j]) : 0);
        double[][] correlations = SymmetricMatrices.scaled(matrix, scales);
        for (int j = 0; j < scales.length; j++) {
            correlations[j][j] = 1;
        }
        return new Spectrum(
                scales,
                Arrays.stream(scales).allMatch(Double::isFinite)
                        ? SymmetricMatrices.eigenpairs(correlations)
                        : List.of());
    }

    /** Whether the outputs depend on this parameter at all. */
    static boolean informs(double[][] matrix, double[] parameters, int j) {
        return Math.abs(matrix[j][j]) * Math.pow(Parameter.size(parameters[j]), 2) > NOTHING;
    }

    /** Whether this parameter does something, and has no part in any direction of no information. */
    public boolean identifies(int j) {
        return scales[j] != 0 && singular().allMatch(pair -> Math.abs(pair.vector()[j]) < SMALL);
    }

    /** The changes of the parameters that leave the likelihood as it is. */
    List<double[]> nullDirections() {
        return singular()
                .map(pair -> Tabulate.values(scales.length, j -> pair.vector()[j] * scales[j]))
                .toList();
    }

    /** factor·I⁺, in which only the rows of identified parameters mean anything. */
    public double[][] pseudoInverse(double factor) {
        double[] inverse = new double[scales.length * scales.length];
        pairs.stream()
                .filter(pair -> pair.value() > SINGULAR)
                .forEach(pair ->
                        SymmetricMatrices.addOuter(factor / pair.value(), pair.vector(), pair.vector(), inverse));
        return SymmetricMatrices.scaled(SymmetricMatrices.unflatten(inverse, 0, scales.length), scales);
    }

    private Stream<Eigenpair> singular() {
        return pairs.stream().filter(pair -> Math.abs(pair.value()) <= SINGULAR);
    }
}
