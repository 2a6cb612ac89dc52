package org.certune.controllers.mpc;

import java.util.Arrays;
import org.certune.core.plant.Regressor;
import org.certune.numerics.Products;
import org.certune.numerics.Span;
import org.certune.numerics.Vectors;

/** How each predicted output changes with each of the QP's variables, by the chain rule along the horizon. */
final class Sensitivities {
    private static final int NOT_DRIVEN = -1;

    private final Formulation formulation;

    /** {@code [stage][output][variable]}. */
    private final double[][][] rows;

    /** The same arrays as {@code [stage · outputs + output][variable]}. */
    private final double[][] stacked;

    /** {@code [output][stacked row]}: the slopes of one stage's outputs along the predictions that they read. */
    private final double[][] links;

    /** Each signal's place among the drives. */
    private final int[] driveOf;

    Sensitivities(Formulation formulation) {
        this.formulation = formulation;
        int outputs = formulation.signals.outputs().size();
        rows = new double[formulation.horizon][outputs][Vectors.padded(formulation.variables())];
        stacked = Arrays.stream(rows).flatMap(Arrays::stream).toArray(double[][]::new);
        links = new double[outputs][stacked.length];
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
        int outputs = links.length;
        for (int stage = 0; stage < rows.length; stage++) {
            Span read = new Span(Math.max(0, stage - formulation.now) * outputs, stage * outputs);
            for (int output = 0; output < outputs; output++) {
                Arrays.fill(links[output], read.from(), read.to(), 0);
                Arrays.fill(rows[stage][output], 0);
            }
            for (int output : formulation.needed[stage]) {
                double[] slopes = forecast.tangents[stage][output].slopes;
                for (int i = 0; i < slopes.length; i++) {
                    spread(formulation.regressors[i], slopes[i], stage, output);
                }
            }
            Span variables = Span.upTo(Vectors.padded(formulation.variablesThrough(stage - 1)));
            Products.add(1, links, stacked, rows[stage], Span.upTo(outputs), variables, read);
        }
    }

    /** Shares a regressor's slope among the predictions or the planned inputs that it averages. */
    private void spread(Regressor regressor, double slope, int stage, int output) {
        int signal = regressor.signal();
        double share = regressor.width() == 1 ? slope : slope / regressor.width();
        int earliest = stage - regressor.lastLag();
        int latest = stage - regressor.firstLag();
        if (signal < links.length) {
            // An output that is read at a stage was predicted by the stage before.
            for (int source = Math.max(0, earliest - 1); source < latest; source++) {
                links[output][source * links.length + signal] += share;
            }
        } else if (driveOf[signal] != NOT_DRIVEN) {
            int drive = driveOf[signal];
            for (int source = Math.max(0, earliest); source <= latest; source++) {
                rows[stage][output][formulation.variable(source, drive)] += share * formulation.drives[drive].range();
            }
        }
    }
}
