package org.certune.optimizer.acquisition;

import org.certune.core.search.Prediction;

/** Turns a hoped-for value, which may have either sign, into a worth that may be weighed by a probability. */
final class Gain {
    /** The width of the rounded corner, as a share of the prediction's scale. */
    private static final double ROUNDING = 0.1;

    private Gain() {}

    /** ln max(incumbent − hope, 0), with the corner rounded so that points that promise no gain are still ranked. */
    static double log(double hope, Prediction law, double incumbent) {
        return Tails.logExpectedShortfall(Prediction.normal(hope, ROUNDING * law.scale()), incumbent);
    }
}
