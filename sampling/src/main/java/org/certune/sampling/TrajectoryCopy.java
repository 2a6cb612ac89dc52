package org.certune.sampling;

import java.util.stream.Stream;
import org.certune.core.loop.LinearLaw;
import org.certune.core.loop.LinearLoop;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.LocalModel;
import org.certune.numerics.Columns;

/** Each measure gets a trajectory of its own, so that one which writes on it cannot falsify another. */
final class TrajectoryCopy {
    private TrajectoryCopy() {}

    static Trajectory of(Trajectory run) {
        return new Trajectory(
                Columns.copy(run.values()),
                Columns.copy(run.setpoints()),
                run.rest().clone(),
                run.linear().stream().map(TrajectoryCopy::of).toList());
    }

    private static LinearLoop of(LinearLoop loop) {
        LinearLaw law = loop.controller();
        double[][][] slopes =
                Stream.of(loop.plant().slopes()).map(Columns::copy).toArray(double[][][]::new);
        return new LinearLoop(
                new LocalModel(loop.plant().next().clone(), slopes),
                new LinearLaw(
                        Columns.copy(law.a()), Columns.copy(law.b()), Columns.copy(law.c()), Columns.copy(law.d())));
    }
}
