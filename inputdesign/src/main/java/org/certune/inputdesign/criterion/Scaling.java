package org.certune.inputdesign.criterion;

import java.util.Arrays;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.design.Parameter;

/** The options of a criterion that compares one parameter's error with another's. */
public record Scaling(
        @Default("true") @Help("Whether each error counts as a fraction of its parameter's nominal value.")
        boolean relative) {
    double[] eigenvalues(double[][] information, double[] parameters) {
        double[] scales = Arrays.stream(parameters)
                .map(value -> relative ? Parameter.size(value) : 1)
                .toArray();
        return Spectrum.of(information, scales).values();
    }
}
