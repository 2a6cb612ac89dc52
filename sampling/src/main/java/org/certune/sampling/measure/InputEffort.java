package org.certune.sampling.measure;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.certune.core.Help;
import org.certune.core.loop.Measure;

@Help("The mean squared distance of an input from where it rested, over steps 0..T-1.")
public final class InputEffort extends StandardMeasure<InputEffort.Options> {
    public record Options(
            @Help("The input that is measured.") String signal,

            @Help("The value that costs nothing; the resting value when left out.")
            OptionalDouble from) {}

    public InputEffort() {
        super("input-effort");
    }

    @Override
    public Measure create(Options options) {
        return ofSignal(options.signal(), (run, signal, period) -> {
            double free = options.from().orElse(run.rest()[signal]);
            return Arrays.stream(run.values()[signal], 0, run.steps())
                            .map(value -> (value - free) * (value - free))
                            .sum()
                    / run.steps();
        });
    }
}
