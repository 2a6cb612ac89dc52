package org.certune.inputdesign.information;

import java.util.List;

/**
 * The Fisher information of a signal.
 *
 * @param information per sample, as a {@link DesignObjective} takes it; NaN where there is no estimate
 * @param value the criterion, or NaN where it cannot be told
 * @param standardError of the value; it includes the error of a Kalman filter on a model that is not linear
 * @param method how it was estimated
 */
public record InformationEstimate(
        double[] information, double value, double standardError, String method, List<String> warnings) {
    public boolean isKnown() {
        return Double.isFinite(value);
    }
}
