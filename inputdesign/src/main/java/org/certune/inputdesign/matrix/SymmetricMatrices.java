package org.certune.inputdesign.matrix;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** Small symmetric matrices, such as information and covariance. No method changes a {@code double[][]}. */
public final class SymmetricMatrices {
    /** An eigenvalue and its unit vector. */
    public record Eigenpair(double value, double[] vector) {}

    private SymmetricMatrices() {}

    /** Empty unless the matrix is positive definite. Its accuracy does not depend on the rows' scales. */
    public static Optional<Cholesky> factor(double[][] matrix) {
        return Cholesky.inPlace(Columns.copy(matrix), matrix.length);
    }

    /** D·matrix·D, where D holds {@code scales} on its diagonal. */
    public static double[][] scaled(double[][] matrix, double[] scales) {
        return Tabulate.rows(
                scales.length, i -> Tabulate.values(scales.length, j -> scales[i] * matrix[i][j] * scales[j]));
    }

    /** The eigenpairs of a finite matrix, the largest first. Each value is accurate to 1e-16 of the largest. */
    public static List<Eigenpair> eigenpairs(double[][] matrix) {
        var decomposition = DecompositionFactory_DDRM.eig(matrix.length, true, true);
        decomposition.decompose(new DMatrixRMaj(matrix));
        return IntStream.range(0, matrix.length)
                .mapToObj(k -> new Eigenpair(decomposition.getEigenvalue(k).real, decomposition.getEigenVector(k).data))
                .sorted(Comparator.comparingDouble(Eigenpair::value).reversed())
                .toList();
    }

    /** The matrix of {@code size} rows that starts at {@code offset} of a flat array, row after row. */
    public static double[][] unflatten(double[] flat, int offset, int size) {
        return Tabulate.rows(size, row -> Arrays.copyOfRange(flat, offset + row * size, offset + (row + 1) * size));
    }

    /** flat += weight·abᵀ. */
    public static void addOuter(double weight, double[] a, double[] b, double[] flat) {
        for (int i = 0; i < a.length; i++) {
            for (int j = 0; j < b.length; j++) {
                flat[i * b.length + j] += weight * (a[i] * b[j]);
            }
        }
    }
}
