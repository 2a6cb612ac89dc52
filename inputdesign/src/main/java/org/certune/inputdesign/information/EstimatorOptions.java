package org.certune.inputdesign.information;

import java.util.Optional;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;

/** The {@code estimator} section of a study. */
public record EstimatorOptions(
        @Default("auto") @Help("The filter; auto takes the one with the smaller error.")
        Method method,

        @Default("0.01") @Help("The standard error of the criterion to aim for.")
        double precision,

        @Default("1") @Help("Multiplies the most work that is spent.")
        double effort,

        @Help("The particles in each filter, if not chosen by trial.")
        Optional<Integer> particles,

        @Help("The least number of steps of score terms that a particle keeps, if not chosen by trial.")
        Optional<Integer> lag) {
    static final int MOST_PARTICLES = 1 << 17;

    public enum Method {
        AUTO,
        PARTICLE,
        KALMAN
    }

    public EstimatorOptions {
        InputException.require(precision > 0, "precision", "must be above 0");
        InputException.require(effort > 0 && effort <= 1000, "effort", "must be above 0 and at most 1000");
        InputException.require(
                particles.map(count -> count >= 16 && count <= MOST_PARTICLES).orElse(true),
                "particles",
                "must be from 16 to " + MOST_PARTICLES);
        InputException.require(lag.orElse(1) >= 1, "lag", "must be at least 1");
    }

    /** The same, for a figure that is given only for comparison. */
    public EstimatorOptions rougher() {
        return new EstimatorOptions(method, 2 * precision, effort / 2, particles, lag);
    }
}
