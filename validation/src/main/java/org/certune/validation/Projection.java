package org.certune.validation;

import java.util.ArrayList;
import java.util.List;
import org.certune.numerics.Vectors;

/** The part of a series that some directions explain and others do not, as in a score test. */
record Projection(List<double[]> basis) {
    /** A direction of which a smaller share is new adds nothing. */
    private static final double NEW = 0.01;

    static Projection onto(List<double[]> tested, List<double[]> known) {
        List<double[]> basis = new ArrayList<>();
        known.forEach(direction -> extend(basis, direction));
        int from = basis.size();
        tested.forEach(direction -> extend(basis, direction));
        return new Projection(basis.subList(from, basis.size()));
    }

    /** The root mean square of that part. */
    double size(double[] values) {
        return Math.sqrt(basis.stream()
                        .mapToDouble(unit -> Math.pow(Vectors.dot(unit, values), 2))
                        .sum()
                / values.length);
    }

    /** One step of Gram-Schmidt. */
    private static void extend(List<double[]> basis, double[] direction) {
        double[] rest = direction.clone();
        basis.forEach(unit -> Vectors.addScaled(-Vectors.dot(unit, rest), unit, rest, 0, rest.length));
        if (Vectors.rms(rest) > NEW * Vectors.rms(direction)) {
            Vectors.scale(1 / Math.sqrt(Vectors.dot(rest, rest)), rest, 0, rest.length);
            basis.add(rest);
        }
    }
}
