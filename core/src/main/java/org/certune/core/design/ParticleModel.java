package org.certune.core.design;

import java.util.random.RandomGenerator;

/**
 * Draws and weighs a batch of particles, laid out {@code [row][lane]}. A score is the gradient of a log density with
 * respect to the parameters, {@code [parameter][lane]}. Lanes may be drawn in antithetic pairs. Where the model is
 * undefined a lane becomes NaN, and the host gives it no weight.
 */
public interface ParticleModel {
    /** The rows of a particle: its states, then whatever else it carries, such as dx/dθ for a state with no noise. */
    int rows();

    /** Draws x₀, and writes the score of its density. */
    void start(RandomGenerator random, double[][] particles, double[][] scores);

    /** Draws the next state of each lane, and writes the score of that transition. */
    void advance(double[] inputs, RandomGenerator random, double[][] from, double[][] to, double[][] scores);

    /** Writes the log density of {@code outputs} and its score. NaN marks one not read; at least one was read. */
    void weigh(double[] inputs, double[] outputs, double[][] particles, double[] logDensities, double[][] scores);

    /** Writes each output without its sensor noise, and a draw of what the sensor reads, as {@code [output][lane]}. */
    void observe(double[] inputs, RandomGenerator random, double[][] particles, double[][] exact, double[][] readings);
}
