package org.certune.emulator.model;

import org.certune.emulator.gp.GaussianProcess;
import org.certune.emulator.gp.SparseProcess;
import org.jspecify.annotations.Nullable;

/**
 * One output's model as plain data. Exactly one of the two processes is present.
 *
 * @param incremental whether, with no prior plant model, the process is of the increment rather than the next value
 * @param step the output's typical change in a step
 * @param widening the calibration: a factor on the function's uncertainty, the process noise and the load. One below 1
 *     acts only on the last two, and only in a forecast
 * @param misfitMemory the share of what the widening adds to the process noise that lasts from one step to the next;
 *     absent from format 1, in which it was white
 */
public record OutputFit(
        Structure structure,
        boolean incremental,
        Coordinates coordinates,
        Noise noise,
        double step,
        double widening,
        double misfitMemory,
        GaussianProcess.@Nullable Stored exact,
        SparseProcess.@Nullable Stored sparse) {
    /** One that is not yet calibrated. */
    public OutputFit(
            Structure structure,
            boolean incremental,
            Coordinates coordinates,
            Noise noise,
            double step,
            GaussianProcess.@Nullable Stored exact,
            SparseProcess.@Nullable Stored sparse) {
        this(structure, incremental, coordinates, noise, step, 1, 0, exact, sparse);
    }
}
