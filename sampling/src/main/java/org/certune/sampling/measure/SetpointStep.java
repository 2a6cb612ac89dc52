package org.certune.sampling.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.loop.Trajectory;

/**
 * A stretch of steps, {@code first} to {@code last}, over which an output's set point stands still.
 *
 * @param size the move that is asked for: from the set point before or, at time 0, from where the output rests
 */
record SetpointStep(int first, int last, double size) {
    static List<SetpointStep> of(Trajectory trajectory, int output) {
        double[] setpoint = trajectory.setpoints()[output];
        List<SetpointStep> stretches = new ArrayList<>();
        double before = trajectory.rest()[output];
        int first = 0;
        for (int step = 0; step < setpoint.length; step++) {
            if (step == setpoint.length - 1 || setpoint[step + 1] != setpoint[first]) {
                stretches.add(new SetpointStep(first, step, setpoint[first] - before));
                before = setpoint[first];
                first = step + 1;
            }
        }
        return stretches;
    }

    IntStream steps() {
        return IntStream.rangeClosed(first, last);
    }
}
