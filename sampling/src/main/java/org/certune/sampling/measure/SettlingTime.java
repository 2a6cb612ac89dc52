package org.certune.sampling.measure;

import java.util.List;
import java.util.OptionalDouble;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.loop.Measure;
import org.certune.core.loop.Trajectory;

/**
 * An output that is still outside the band when its set point moves on, or the scenario ends, has not settled. It
 * scores more than the whole duration, so that it cannot meet a requirement by running out of time.
 */
@Help("The time from a set-point step until the output stays within a band: the worst over the steps.")
public final class SettlingTime extends StandardMeasure<SettlingTime.Options> {
    private static final double USUAL_BAND = 0.05;

    public record Options(
            @Help("The output that is measured.") String signal,

            @Help("The half-width of the band in the output's units; 5% of the step when left out.")
            OptionalDouble band) {
        public Options {
            InputException.require(band.orElse(1) > 0, "band", "the band must be positive");
        }
    }

    public SettlingTime() {
        super("settling-time", Options.class);
    }

    @Override
    public Measure create(Options options) {
        return ofTracked(options.signal(), (run, output, plant) -> {
            List<SetpointStep> stretches = SetpointStep.of(run, output).stream()
                    .filter(stretch -> stretch.first() < run.steps()
                            && (stretch.size() != 0 || options.band().isPresent()))
                    .toList();
            InputException.require(
                    options.band().isPresent() || SetpointStep.asksForAMove(run, output),
                    "band",
                    "the set point never steps, so settling-time needs a band");
            InputException.require(
                    !stretches.isEmpty(),
                    "",
                    "the output strays further than its set point asks it to move, so settling-time needs a band");
            return plant.period()
                    * stretches.stream()
                            .mapToDouble(stretch -> stepsToSettle(
                                    run, output, stretch, options.band().orElse(USUAL_BAND * Math.abs(stretch.size()))))
                            .reduce(0, Math::max);
        });
    }

    private static double stepsToSettle(Trajectory run, int output, SetpointStep stretch, double band) {
        int lastOutside = stretch.steps()
                .filter(step -> Math.abs(error(run, output, step)) > band)
                .max()
                .orElse(stretch.first() - 1);
        if (lastOutside < stretch.last()) {
            return lastOutside + 1 - stretch.first();
        }
        // Between one and two durations, growing with the error that is left, to give the search a slope.
        return run.steps() * (2 - band / Math.abs(error(run, output, lastOutside))) + 1;
    }
}
