package org.certune.emulator.learn;

import org.certune.emulator.model.Coordinates;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.numerics.Vectors;

/**
 * A linear model's steady states. A kernel along the output's distance from them changes the transients, as a current limit
 * does, and leaves the gain alone. One along the output itself changes both, so between the levels at which an input was
 * held it can give a gain that no row shows.
 *
 * @param gains the lasting effect of each other signal on the output, in their standard deviations
 */
record StaticLine(double[] gains) {
    static StaticLine of(StateModel linear) {
        Structure structure = linear.structure();
        double leak = -linear.weights()[1 + structure.own()];
        return new StaticLine(structure.taps().stream()
                .mapToDouble(taps -> taps.count() == 0 || taps.signal() == structure.output()
                        ? 0
                        : linear.weights()[1 + structure.firstOf(taps.signal())] / leak)
                .toArray());
    }

    /** These {@link Coordinates#differences}, with the output's level measured from the line. */
    Coordinates shear(Coordinates differences, Structure structure) {
        double[][] matrix = differences.matrix().clone();
        int own = structure.own();
        matrix[own] = matrix[own].clone();
        for (Taps taps : structure.used()) {
            Vectors.addScaled(
                    -gains[taps.signal()], differences.matrix()[structure.firstOf(taps.signal())], matrix[own]);
        }
        return new Coordinates(differences.centre(), matrix);
    }

    /** The model that this line is of, in those coordinates. Its other signals' levels then have no weight. */
    StateModel shear(StateModel linear) {
        double[] weights = linear.weights().clone();
        for (Taps taps : linear.structure().taps()) {
            if (gains[taps.signal()] != 0) {
                weights[1 + linear.structure().firstOf(taps.signal())] = 0;
            }
        }
        return linear.withWeights(weights, linear.cost());
    }
}
