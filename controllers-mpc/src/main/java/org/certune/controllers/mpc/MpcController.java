package org.certune.controllers.mpc;

import java.util.stream.Stream;
import org.certune.core.loop.BatchController;
import org.certune.core.loop.Readings;
import org.certune.core.loop.Status;
import org.certune.core.plant.MeanFunction;

/** The MPCs of a batch. Each lane has its own forecast, and they take turns with one solver, which stays in the cache. */
final class MpcController implements BatchController {
    private final Sqp sqp;
    private final Forecast[] forecasts;

    /** Scenarios often start alike, and the first solve, with no plan to start from, is the dearest. */
    private final boolean[] likePrevious;

    MpcController(Formulation formulation, MeanFunction mean, int lanes) {
        sqp = new Sqp(formulation, mean);
        forecasts =
                Stream.generate(() -> new Forecast(formulation)).limit(lanes).toArray(Forecast[]::new);
        likePrevious = new boolean[lanes];
    }

    @Override
    public void step(Readings readings, double[][] inputs, Status[] statuses) {
        for (int lane = 0; lane < forecasts.length; lane++) {
            forecasts[lane].observe(readings, inputs, lane);
            likePrevious[lane] = lane > 0 && forecasts[lane].startsLike(forecasts[lane - 1]);
        }
        for (int lane = 0; lane < forecasts.length; lane++) {
            if (likePrevious[lane]) {
                forecasts[lane].adoptPlan(forecasts[lane - 1]);
                statuses[lane] = statuses[lane - 1];
            } else {
                statuses[lane] = sqp.improve(forecasts[lane]);
            }
            if (statuses[lane] != Status.FAILED) {
                forecasts[lane].writeFirstMove(inputs, lane);
            }
        }
    }
}
