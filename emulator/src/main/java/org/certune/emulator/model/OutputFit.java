package org.certune.emulator.model;

import org.certune.emulator.gp.GaussianProcess;
import org.certune.emulator.gp.SparseProcess;
import org.jspecify.annotations.Nullable;

/**
 * One output's model as plain data. Exactly one of the two processes is present.
 *
 * @param incremental whether, with no prior plant model, the process is of the increment rather than the next value
 * @param step the output's typical change in a step
 * @param widening the calibration: it multiplies the function's uncertainty and, if above 1, the process noise and drift
 */
public record OutputFit(
        Structure structure,
        boolean incremental,
        Coordinates coordinates,
        Noise noise,
        double step,
        double widening,
        GaussianProcess.@Nullable Stored exact,
        SparseProcess.@Nullable Stored sparse) {}
