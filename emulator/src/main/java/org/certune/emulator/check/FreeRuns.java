package org.certune.emulator.check;

import org.certune.validation.Predictions;

/**
 * How one model predicts the rows left out of its fit.
 *
 * @param mean the runs of its mean function
 * @param ensemble those of its drawn plants; until they are run, the mean's stand for them
 * @param overreach by how much their band is wider than the whole log
 */
record FreeRuns(Predictions mean, Predictions ensemble, double overreach) {
    private static final SelectionPolicy POLICY = SelectionPolicy.DEFAULT;

    static FreeRuns ofMean(Predictions mean) {
        return new FreeRuns(mean, mean, 0);
    }

    /**
     * The worse of the two runs' errors, since drawn plants that lean to one side can hide a poor fit by luck. Their centre
     * ignores plants that run away, so where the band shows such plants, their reach is the error.
     */
    double error() {
        return Math.max(Math.max(Folds.error(mean), Folds.error(ensemble)), overreach);
    }

    /** An ensemble shows draws that stray, but it can also blur a clear gain, which the means then show. */
    boolean replaces(FreeRuns other) {
        if (POLICY.runsAway(other.ensemble, other.overreach)) {
            return error() < POLICY.improvement() * other.error();
        }
        return error() < other.error()
                && (POLICY.replaces(ensemble, other.ensemble) || POLICY.replaces(mean, other.mean));
    }

    boolean nearlyAsGoodAs(FreeRuns best) {
        return error() <= POLICY.tolerance() * best.error()
                && Folds.error(mean) <= POLICY.tolerance() * Folds.error(best.mean);
    }
}
