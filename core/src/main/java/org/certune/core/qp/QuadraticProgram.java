package org.certune.core.qp;

/**
 * Minimise ½·xᵀHx + gᵀx subject to {@code lower} ≤ x ≤ {@code upper} and {@code rows}·x ≤ {@code limits}. The arrays are
 * refilled from one solve to the next.
 *
 * @param hessian H, positive definite; only the diagonal and the triangle above it are read
 * @param lower like {@code upper} and {@code limits}, infinite where there is no bound
 */
public record QuadraticProgram(
        double[][] hessian, double[] gradient, double[] lower, double[] upper, double[][] rows, double[] limits) {
    /** A program of zeros. */
    public static QuadraticProgram allocate(int variables, int rows) {
        return new QuadraticProgram(
                new double[variables][variables],
                new double[variables],
                new double[variables],
                new double[variables],
                new double[rows][variables],
                new double[rows]);
    }

    public int variables() {
        return gradient.length;
    }
}
