package org.certune.sampling.measure;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.loop.Meaning;
import org.certune.core.loop.Measure;
import org.certune.core.loop.NoValue;
import org.certune.core.loop.Trajectory;
import org.certune.numerics.Statistics;

/**
 * An output has not settled if it is outside the band when its set point moves on or the scenario ends, or if it is
 * then only passing through the band once more. Such a run has no settling time.
 */
@Help("The time from a set-point step until the output stays within a band: the worst over the steps.")
public final class SettlingTime extends StandardMeasure<SettlingTime.Options> {
    private static final double USUAL_BAND = 0.05;
    /** A last stay within the band counts if it lasts this share of the stretch, or twice as long as any before it. */
    private static final double LASTING = 0.2;

    public record Options(
            @Help("The output that is measured.") String signal,

            @Help("The half-width of the band in the output's units; 5% of the step when left out.")
            OptionalDouble band) {
        public Options {
            InputException.require(band.orElse(1) > 0, "band", "the band must be positive");
        }
    }

    public SettlingTime() {
        super("settling-time");
    }

    @Override
    public Measure create(Options options) {
        return ofTracked(options.signal(), (run, output, period) -> period * steps(run, output, options.band()))
                .meaning("settling time", Meaning.Unit.TIME);
    }

    private static double steps(Trajectory run, int output, OptionalDouble band) {
        List<SetpointStep> stretches = SetpointStep.of(run, output).stream()
                .filter(stretch -> stretch.first() < run.steps() && (stretch.size() != 0 || band.isPresent()))
                .toList();
        InputException.require(
                band.isPresent() || SetpointStep.asksForAMove(run, output),
                "band",
                "the set point never steps, so settling-time needs a band");
        InputException.require(
                !stretches.isEmpty(),
                "the output strays further than its set point asks it to move, so settling-time needs a band");
        return Statistics.max(
                stretches, step -> stepsToSettle(run, output, step, band.orElse(USUAL_BAND * Math.abs(step.size()))));
    }

    private static double stepsToSettle(Trajectory run, int output, SetpointStep stretch, double band) {
        int entered = stretch.first();
        int longestEarlierStay = 0;
        for (int step = stretch.first(); step <= stretch.last(); step++) {
            if (Math.abs(error(run, output, step)) > band) {
                // A swing right across the band is a pass too, though no sample falls within it.
                boolean crossed = step > stretch.first() && error(run, output, step) * error(run, output, step - 1) < 0;
                longestEarlierStay = Math.max(longestEarlierStay, Math.max(step - entered, crossed ? 1 : 0));
                entered = step + 1;
            }
        }
        int lasting = (int) Math.ceil(LASTING * (stretch.last() + 1 - stretch.first()));
        int stay = stretch.last() + 1 - entered;
        if (stay >= lasting || stay > 2 * longestEarlierStay) {
            return entered - stretch.first();
        }
        double left = IntStream.rangeClosed(stretch.last() + 1 - lasting, stretch.last())
                .mapToDouble(step -> Math.abs(error(run, output, step)))
                .reduce(band, Math::max);
        throw new NoValue(
                "the output does not settle: near the end it is still " + Numbers.brief(left)
                        + " from its set point, and the band is " + Numbers.brief(band),
                1 - band / left);
    }
}
