package org.certune.inputdesign.plan;

import java.util.List;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/**
 * A response that is lost in the noise may be that of an integrator, though the emulator, having seen none, draws plants
 * that settle. Its slope is at most what would have moved the output by its logged swing.
 */
final class HiddenIntegrator {
    private HiddenIntegrator() {}

    /** For each channel, {@code [channel][signal][point]} of one standard deviation of such a step response. */
    static List<double[][][]> responses(PlanningCase study, TestRig rig, TimeGrid grid) {
        if (study.knowledge() != PlanningCase.Knowledge.FAINT
                || rig.controller().isPresent()) {
            return List.of();
        }
        int[] inputs = rig.channels();
        return Tabulate.list(inputs.length, c -> {
            double[][][] response = new double[inputs.length][rig.responses()][grid.points()];
            double travel = Statistics.max(study.log().runs(), run -> rangeOfIntegral(run[inputs[c]]));
            for (int output = 0; travel > 0 && study.isOutput(output); output++) {
                double slope = study.loggedSwing(output) / travel / ResponsePath.BAND;
                response[c][output] = Tabulate.values(grid.points(), point -> slope * (point + 1) * grid.block());
            }
            return response;
        });
    }

    /** About the input's mean, since the value at which the plant would rest is not known. */
    private static double rangeOfIntegral(double[] input) {
        double[] sums = Statistics.centred(Statistics.finite(input));
        for (int row = 1; row < sums.length; row++) {
            sums[row] += sums[row - 1];
        }
        return Statistics.range(sums, 0, sums.length);
    }
}
