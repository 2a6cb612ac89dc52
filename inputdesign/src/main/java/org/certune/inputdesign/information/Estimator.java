package org.certune.inputdesign.information;

import org.certune.core.Seed;

/** A way to estimate Fisher information from one simulated experiment, with its settings fixed. */
sealed interface Estimator permits KalmanEstimator, ParticleEstimator {
    /** The same seed gives the same noises under every signal, as far as the model allows. */
    Sample sample(double[] parameters, double[][] signal, Seed seed);

    String describe();
}
