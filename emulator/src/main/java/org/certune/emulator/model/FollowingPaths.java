package org.certune.emulator.model;

import java.util.Arrays;
import java.util.List;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/** Paths in which, over a history, each lane is corrected by the Kalman gain times the error of its own reading. */
final class FollowingPaths implements SamplePaths {
    private final Rollouts paths;
    private final Series history;

    /** For each member, the gain for each row's reading. */
    private final List<double[][]> gains;

    private int row;

    FollowingPaths(PlantModel plant, PathStart start, Series history) {
        this.history = history;
        paths = new Rollouts(plant, start, 0);
        gains = paths.members.stream()
                .map(member -> gains(member.model, plant.baseline()))
                .toList();
    }

    /** After a reset, a row's reading is all that is known of every past value. */
    private double[][] gains(OutputModel model, Baseline baseline) {
        OutputFit fit = model.fit();
        double[][] later = Filtered.of(history, model.transition(baseline), fit.noise(), fit.step())
                .gains();
        double[] first = new double[fit.structure().order() + 1];
        Arrays.fill(first, 0, first.length - 1, 1);
        return Tabulate.rows(
                history.rows(), at -> history.resets(fit.structure().output(), at) ? first : later[at - 1]);
    }

    @Override
    public void advance(double[][] inputs, double[][] disturbances) {
        for (int m = 0; m < gains.size() && row < history.rows(); m++) {
            MemberPaths member = paths.members.get(m);
            double measured = history.measured(member.output)[row];
            if (Double.isFinite(measured)) {
                paths.correct(member, measured, gains.get(m)[row]);
            }
        }
        if (row++ == history.rows()) {
            paths.members.forEach(MemberPaths::forecast);
        }
        paths.advance(inputs, disturbances);
    }

    @Override
    public void read(double[][] outputs) {
        paths.read(outputs);
    }

    @Override
    public LocalModel linearize(int lane, double[] point) {
        return paths.linearize(lane, point);
    }
}
