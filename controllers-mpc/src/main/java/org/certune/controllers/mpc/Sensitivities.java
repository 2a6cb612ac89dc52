package org.certune.controllers.mpc;

import java.util.Arrays;
import org.certune.core.plant.Regressor;
import org.certune.numerics.Vectors;

/** How each predicted output changes with each of the QP's variables, by the chain rule along the horizon. */
final class Sensitivities {
    private static final int NOT_DRIVEN = -1;

    private final Formulation formulation;

    /** {@code [stage][output][variable]}. */
    private final double[][][] rows;

    /** Each signal's place among the drives. */
    private final int[] driveOf;

    Sensitivities(Formulation formulation) {
        this.formulation = formulation;
        rows = new double[formulation.horizon][formulation.signals.outputs().size()][formulation.variables()];
        driveOf = new int[formulation.signals.count()];
        Arrays.fill(driveOf, NOT_DRIVEN);
        for (int i = 0; i < formulation.drives.length; i++) {
            driveOf[formulation.drives[i].signal()] = i;
        }
    }

    /** The slopes of an output at the end of a stage. */
    double[] of(int stage, int output) {
        return rows[stage][output];
    }

    /** How far the inputs, over their whole ranges, can move an output by the end of the horizon. */
    double reach(int output) {
        double largest = 0;
        for (double[][] stage : rows) {
            double sum = 0;
            for (double slope : stage[output]) {
                sum += Math.abs(slope);
            }
            largest = Math.max(largest, sum);
        }
        return largest;
    }

    void update(Forecast forecast) {
        for (int stage = 0; stage < rows.length; stage++) {
            for (int output : formulation.needed[stage]) {
                double[] row = rows[stage][output];
                Arrays.fill(row, 0);
                double[] slopes = forecast.tangents[stage][output].slopes;
                for (int i = 0; i < slopes.length; i++) {
                    addThrough(formulation.regressors[i], slopes[i], stage, row);
                }
            }
        }
    }

    private void addThrough(Regressor regressor, double slope, int stage, double[] row) {
        int signal = regressor.signal();
        double share = regressor.width() == 1 ? slope : slope / regressor.width();
        int earliest = stage - regressor.lastLag();
        int latest = stage - regressor.firstLag();
        if (signal < rows[stage].length) {
            // An output that is read at a stage was predicted by the stage before.
            for (int source = Math.max(0, earliest - 1); source < latest; source++) {
                Vectors.addScaled(
                        share,
                        rows[source][signal],
                        row,
                        formulation.limited.length,
                        formulation.variablesThrough(source));
            }
        } else if (driveOf[signal] != NOT_DRIVEN) {
            int drive = driveOf[signal];
            for (int source = Math.max(0, earliest); source <= latest; source++) {
                row[formulation.variable(source, drive)] += share * formulation.drives[drive].range();
            }
        }
    }
}
