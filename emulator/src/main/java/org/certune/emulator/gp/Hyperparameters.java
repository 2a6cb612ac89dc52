package org.certune.emulator.gp;

/** The scales of a Gaussian process, in the units of its data, with one length scale for each coordinate. */
public record Hyperparameters(double[] lengthScales, double signalSd, double noiseSd) {
    double signalVariance() {
        return signalSd * signalSd;
    }
}
