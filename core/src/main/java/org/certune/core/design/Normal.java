package org.certune.core.design;

import java.util.random.RandomGenerator;

/** The Gaussian law. A standard deviation of 0 makes it certain. */
public record Normal(double mean, double deviation) implements Law {
    /** ln √(2π). */
    public static final double LOG_ROOT_TWO_PI = 0.5 * Math.log(2 * Math.PI);

    public static Normal of(double mean, double deviation) {
        return new Normal(mean, deviation);
    }

    @Override
    public double sample(RandomGenerator random) {
        return mean + deviation * random.nextGaussian();
    }

    @Override
    public double logDensity(double value) {
        double z = (value - mean) / deviation;
        return -0.5 * z * z - Math.log(Math.abs(deviation)) - LOG_ROOT_TWO_PI;
    }

    @Override
    public boolean isCertain() {
        return deviation == 0;
    }
}
