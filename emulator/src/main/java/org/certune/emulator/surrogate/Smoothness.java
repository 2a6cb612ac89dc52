package org.certune.emulator.surrogate;

import org.certune.numerics.RadialKernel;

/** The kernels of the surrogates, as a study names them. */
public enum Smoothness {
    MATERN32(RadialKernel.MATERN32),
    MATERN52(RadialKernel.MATERN52),
    SQUARED_EXPONENTIAL(RadialKernel.SQUARED_EXPONENTIAL);

    final RadialKernel kernel;

    Smoothness(RadialKernel kernel) {
        this.kernel = kernel;
    }
}
