package org.certune.emulator.gp;

/** The prior mean of a Gaussian process. Its coefficients have a wide Gaussian prior, and are integrated out. */
public enum Trend {
    ZERO,
    CONSTANT,
    LINEAR
}
