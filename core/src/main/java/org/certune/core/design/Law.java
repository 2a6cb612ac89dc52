package org.certune.core.design;

import java.util.random.RandomGenerator;

/** The distribution of one number: any density or mass function that is smooth in the parameters. */
public interface Law {
    double sample(RandomGenerator random);

    double logDensity(double value);

    /** The mean or, for a law with none, the centre. */
    double mean();

    /** Whether all the mass lies at the {@link #mean}, as for a state with no process noise. */
    default boolean isCertain() {
        return false;
    }
}
