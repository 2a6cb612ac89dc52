package org.certune.core.design;

/** The means and standard deviations of a model's Gaussian laws, each laid out {@code [quantity][lane]}. */
public interface GaussianModel {
    void initial(double[][] means, double[][] deviations);

    void transition(double[] inputs, double[][] states, double[][] means, double[][] deviations);

    void observation(double[] inputs, double[][] states, double[][] means, double[][] deviations);
}
