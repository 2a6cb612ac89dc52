package org.certune.inputdesign.criterion;

import java.util.Optional;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.design.Parameter;
import org.certune.inputdesign.matrix.SymmetricMatrices;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Tabulate;

/** The options of a criterion that compares one parameter's error with another's. */
public record ErrorScaling(
        @Default("true") @Help("Whether each error counts as a fraction of its parameter's nominal value.")
        boolean relative) {
    /** The covariance of the scaled errors, D⁻¹I⁻¹D⁻¹; empty where I is singular. */
    Optional<double[][]> covariance(double[][] information, double[] parameters) {
        double[] scales = Tabulate.map(parameters, value -> relative ? 1 / Parameter.size(value) : 1);
        return SymmetricMatrices.factor(information)
                .map(Cholesky::inverse)
                .map(inverse -> SymmetricMatrices.scaled(inverse, scales));
    }
}
