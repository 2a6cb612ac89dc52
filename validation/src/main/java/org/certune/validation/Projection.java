package org.certune.validation;

import java.util.List;
import org.certune.numerics.GramSchmidt;
import org.certune.numerics.Vectors;

/** The part of a series that some directions explain and others do not, as in a score test. */
record Projection(List<double[]> basis) {
    /** A direction of which a smaller share is new adds nothing. */
    private static final double NEW = 0.01;

    static Projection onto(List<double[]> tested, List<double[]> known) {
        GramSchmidt span = new GramSchmidt(NEW);
        known.forEach(direction -> span.add(direction.clone()));
        List<double[]> basis = tested.stream().map(double[]::clone).toList();
        basis.forEach(span::add);
        return new Projection(basis);
    }

    /** The root mean square of that part. */
    double size(double[] values) {
        return Math.sqrt(basis.stream()
                        .mapToDouble(unit -> Math.pow(Vectors.dot(unit, values), 2))
                        .sum()
                / values.length);
    }
}
