package org.certune.emulator.model;

import java.util.List;
import org.certune.core.plant.Regressor;
import org.certune.emulator.gp.Expansion;

/** One output's next value as a function of its regressors: the baseline plus a learnt part. It serves one thread. */
public final class Transition {
    private final Structure structure;
    private final List<Regressor> regressors;
    private final Coordinates.Sparse coordinates;
    private final Expansion.Evaluator baseline;
    private final Expansion.Evaluator learnt;
    private final double[] gradient;

    /** The arguments, which the caller fills in. */
    final double[] arguments;
    /** The slope along each argument, at the last evaluation. */
    final double[] slopes;
    /** The coordinates of the last evaluation. */
    final double[] point;

    public Transition(
            Baseline baseline,
            Structure structure,
            boolean incremental,
            Coordinates coordinates,
            Expansion.Evaluator learnt) {
        this.structure = structure;
        this.regressors = baseline.regressors(structure);
        this.coordinates = coordinates.sparse();
        this.baseline = baseline.evaluator(structure, incremental);
        this.learnt = learnt;
        gradient = new double[coordinates.size()];
        arguments = new double[regressors.size()];
        slopes = new double[regressors.size()];
        point = new double[coordinates.size()];
    }

    Structure structure() {
        return structure;
    }

    List<Regressor> regressors() {
        return regressors;
    }

    /** The first half of an evaluation: sets the point, and returns the baseline. */
    double baseline() {
        coordinates.apply(arguments, point);
        return baseline.at(arguments, slopes);
    }

    /** The second half: returns the learnt part's mean, and completes the slopes. */
    double learnt() {
        double value = learnt.at(point, gradient);
        coordinates.addSlopes(gradient, slopes);
        return value;
    }
}
