package org.certune.sampling.measure;

import java.util.Arrays;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.loop.Measure;

@Help("The largest distance beyond a range over steps 0..T; negative when always inside.")
public final class Outside extends StandardMeasure<Outside.Options> {
    public record Options(
            @Help("The signal that is measured.") String signal,

            @Help("[low, high]; one end may be -.inf or .inf.")
            Interval range) {
        public Options {
            InputException.require(
                    Double.isFinite(range.low()) || Double.isFinite(range.high()),
                    "range",
                    "at least one end must be finite");
        }
    }

    public Outside() {
        super("outside");
    }

    @Override
    public Measure create(Options options) {
        Interval range = options.range();
        Score beyond = (run, signal, period) -> Arrays.stream(run.values()[signal])
                .map(value -> Math.max(range.low() - value, value - range.high()))
                .max()
                .orElseThrow();
        return ofSignal(options.signal(), beyond).meaning("distance beyond its range", range);
    }
}
