package org.certune.pid;

import java.util.Optional;
import org.certune.core.Interval;

/**
 * A loop that is connected to a plant.
 *
 * @param master the loop that gives this one its set point, in a cascade
 * @param input the input that it moves, or {@link #NONE} where it moves a set point
 * @param period in the unit of the settings
 * @param feedforward by disturbance
 * @param decoupling by input
 * @param scheduledOn the signal that the gains follow, or {@link #NONE}
 * @param scheduledOnSetpoint whether they follow that signal's set point instead
 */
record Block(
        Loop loop,
        Optional<Block> master,
        int output,
        int input,
        Interval limits,
        double period,
        double[] feedforward,
        double[] decoupling,
        GainTable table,
        int scheduledOn,
        boolean scheduledOnSetpoint) {
    static final int NONE = -1;

    /** The coefficients where the scheduling signal has this value. */
    Coefficients coefficients(double signal) {
        return Coefficients.of(loop, table.lookUp(signal));
    }
}
