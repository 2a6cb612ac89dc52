package org.certune.core.search;

/**
 * The law of mean + scale·T, where T is Student's t.
 *
 * @param scale above 0
 * @param degreesOfFreedom above 1; infinite for the normal law, whose scale is its standard deviation
 */
public record Prediction(double mean, double scale, double degreesOfFreedom) {
    public static Prediction normal(double mean, double sd) {
        return new Prediction(mean, sd, Double.POSITIVE_INFINITY);
    }

    public Prediction shifted(double offset) {
        return new Prediction(mean + offset, scale, degreesOfFreedom);
    }
}
