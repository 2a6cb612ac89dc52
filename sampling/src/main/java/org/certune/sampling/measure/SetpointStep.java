package org.certune.sampling.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.loop.Trajectory;

/**
 * A stretch of steps, {@code first} to {@code last}, over which an output's set point stands still.
 *
 * @param size the move that is asked for: from the set point before or, at time 0, from where the output rests
 */
record SetpointStep(int first, int last, double size) {
    private static final double DWARFING = 2;

    static List<SetpointStep> of(Trajectory trajectory, int output) {
        double[] setpoint = trajectory.setpoints()[output];
        List<SetpointStep> stretches = new ArrayList<>();
        double before = trajectory.rest()[output];
        int first = 0;
        for (int step = 0; step < setpoint.length; step++) {
            if (step == setpoint.length - 1 || setpoint[step + 1] != setpoint[first]) {
                SetpointStep stretch = new SetpointStep(first, step, setpoint[first] - before);
                stretches.add(
                        first == 0 && stretch.isDwarfed(trajectory, output) ? new SetpointStep(0, step, 0) : stretch);
                before = setpoint[first];
                first = step + 1;
            }
        }
        return stretches;
    }

    static boolean asksForAMove(Trajectory trajectory, int output) {
        return Arrays.stream(trajectory.setpoints()[output], 0, trajectory.steps())
                .anyMatch(value -> value != trajectory.rest()[output]);
    }

    /** A start that is a little off the set point asks for no move, where a load then takes the output much further. */
    private boolean isDwarfed(Trajectory trajectory, int output) {
        return steps().anyMatch(step -> StandardMeasure.error(trajectory, output, step) / size > DWARFING);
    }

    IntStream steps() {
        return IntStream.rangeClosed(first, last);
    }
}
