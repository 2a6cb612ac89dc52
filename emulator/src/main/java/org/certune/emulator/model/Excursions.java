package org.certune.emulator.model;

import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Watches a batch for lanes that go where the log says nothing. */
final class Excursions {
    /** How far a signal may go beyond what the log covers, in widths of that. */
    private static final double MARGIN = 0.25;
    /** How far an input or disturbance may go for a few steps, as in a controller's kick, which the plant smooths. */
    private static final double BRIEF_MARGIN = 2;

    private static final double BRIEF_SHARE = 0.1;

    private final DataRange range;
    private final int outputs;
    private final int allowance;
    /** Steps spent outside, {@code [signal][lane]}. */
    private final int[][] outside;

    Excursions(DataRange range, int outputs, int lanes, int steps) {
        this.range = range;
        this.outputs = outputs;
        allowance = (int) Math.max(2, BRIEF_SHARE * steps);
        outside = new int[range.low().length][lanes];
    }

    void watch(int signal, double[] values) {
        Coverage coverage = range.coverage().get(signal);
        for (int lane = 0; lane < outside[signal].length; lane++) {
            if (coverage.beyond(values[lane], MARGIN)) {
                boolean excusable = signal >= outputs && !coverage.beyond(values[lane], BRIEF_MARGIN);
                outside[signal][lane] = excusable ? outside[signal][lane] + 1 : allowance + 1;
            } else if (signal < outputs && range.sensors().get(signal).saturated(values[lane])) {
                // What lies behind a saturated sensor is not known.
                outside[signal][lane]++;
            }
        }
    }

    /** The first signal by number that left, so an output is named before the input that drove it there. */
    OptionalInt signalThatLeft(int lane) {
        return IntStream.range(0, outside.length)
                .filter(s -> outside[s][lane] > allowance)
                .findFirst();
    }
}
