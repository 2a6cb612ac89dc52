package org.certune.emulator.model;

import java.util.List;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/** Paths in which, over a history, each lane is corrected by the Kalman gain times the error of its own reading. */
final class FollowingPaths implements SamplePaths {
    private final Rollouts paths;
    private final int rows;

    /** One for each member. */
    private final List<HistoryFilter> filters;

    private int row;

    FollowingPaths(PlantModel plant, PathStart start, Series history) {
        rows = history.rows();
        paths = new Rollouts(plant, start, false);
        filters = Tabulate.list(paths.members, member -> HistoryFilter.of(plant, member.model, history));
        for (int m = 0; m < filters.size(); m++) {
            paths.follow(
                    paths.members.get(m),
                    filters.get(m).pass().slopes(),
                    filters.get(m).first());
        }
    }

    @Override
    public void advance(double[][] inputs, double[][] disturbances) {
        for (int m = 0; m < filters.size() && row < rows; m++) {
            correct(paths.members.get(m), filters.get(m));
        }
        if (row++ == rows) {
            paths.members.forEach(MemberPaths::forecast);
        }
        paths.advance(inputs, disturbances);
    }

    /** A first state has already been told the first reading. */
    private void correct(MemberPaths member, HistoryFilter filter) {
        double measured = filter.history().measured(member.output)[row];
        if (!Double.isFinite(measured) || (row == 0 && filter.first() != null)) {
            return;
        }
        if (filter.history().resets(member.output, row)) {
            paths.reset(member, measured);
        } else {
            paths.correct(member, measured, filter.pass().gains()[row - 1]);
        }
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
