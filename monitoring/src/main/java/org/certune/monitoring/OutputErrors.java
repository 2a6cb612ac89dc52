package org.certune.monitoring;

import java.util.List;
import java.util.Optional;
import org.certune.monitoring.Findings.Change;
import org.certune.monitoring.Findings.Quantity;
import org.certune.numerics.Significance;
import org.certune.systems.identify.IdentificationPolicy;

/**
 * One output's prediction errors now, once the likeliest change is allowed for, beside those that the certificate knew.
 *
 * @param logged in the log that the emulator was learnt from
 * @param simulated in the certifying scenarios
 * @param spread the output's standard deviation in that log
 * @param biasPerOffset how far the errors' mean moves for a unit on the reading; 0 where an offset does no harm
 */
record OutputErrors(ErrorLevels now, ErrorLevels logged, ErrorLevels simulated, double spread, double biasPerOffset) {

    /** Noise differs by this share from one level of a signal to another, and from day to day. */
    private static final double NOISE_TOLERANCE = 0.06;

    private double certifiedNoise() {
        return larger(larger(logged.noise(), simulated.noise()), IdentificationPolicy.EXACT * spread);
    }

    /** The logarithm of the ratio of the noises, in standard errors. */
    private double noiseScore() {
        double error = Math.sqrt(NOISE_TOLERANCE * NOISE_TOLERANCE + 1.0 / now.rows() + 1.0 / logged.rows());
        return Math.log(now.noise() / certifiedNoise()) / error;
    }

    boolean isNoisier() {
        return noiseScore() > Significance.STANDARD_ERRORS;
    }

    /** What would bring the certified noise up to the present, where that is likely to be more than chance. */
    double addedNoise() {
        return noiseScore() > 1 ? Math.sqrt(now.noise() * now.noise() - Math.pow(certifiedNoise(), 2)) : 0;
    }

    /** The scatter as a multiple of the certified scatter with the added noise; 0 where it is not known. */
    double unexplained() {
        double certified =
                larger(larger(logged.scatter(), simulated.scatter()), IdentificationPolicy.NEGLIGIBLE * spread);
        return larger(now.scatter() / Math.hypot(certified, addedNoise()), 0);
    }

    /** Where one is established. */
    double offset() {
        double error = Math.hypot(now.biasError(), logged.biasError());
        double offset = (now.bias() - logged.bias()) / biasPerOffset;
        boolean established = Math.abs(now.bias() - logged.bias()) > Significance.STANDARD_ERRORS / 2 * error;
        return biasPerOffset > 0 && established && Math.abs(offset) > IdentificationPolicy.NEGLIGIBLE * spread
                ? offset
                : 0;
    }

    List<Change> changes(String name) {
        double noise = isNoisier() ? now.noise() : certifiedNoise();
        return List.of(
                new Change(Quantity.NOISE, name, Optional.empty(), certifiedNoise(), noise),
                new Change(Quantity.OFFSET, name, Optional.empty(), 0, offset()));
    }

    /** A NaN gives way. */
    private static double larger(double one, double other) {
        return one > other || Double.isNaN(other) ? one : other;
    }
}
