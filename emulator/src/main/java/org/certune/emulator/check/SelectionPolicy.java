package org.certune.emulator.check;

import java.util.stream.IntStream;
import org.certune.emulator.model.Noise;
import org.certune.validation.Blocks;
import org.certune.validation.GatePolicy;
import org.certune.validation.Predictions;

/**
 * How held-out errors choose models. Five blocks of correlated errors fix an RMSE to about
 * 15% and a coverage to about 5 points, and each figure allows for that.
 *
 * @param improvement the share of the preferred model's RMSE below which an alternative replaces it
 * @param shortlist the factor on the least RMSE of an ensemble within which a model's mean must come, for its own to be run
 * @param mostUnstable the share of a rival's drawn plants that may be unstable at rest, where the log is plainly stable
 * @param noiseLimited the RMSE, in deviations of the sensor's noise, below which no alternative can gain much
 * @param strayed the factor on the held-out RMSE above which that over a whole long log puts the choice in question
 * @param failedCoverage that of the 90% band below which even a linear model is rejected, as it would be at the gate
 * @param leastCoverage that below which the rivals are tried
 */
record SelectionPolicy(
        double improvement,

        double shortlist,
        int largestCommittee,
        double mostUnstable,
        double noiseLimited,
        double strayed,
        double failedCoverage,
        double leastCoverage) {
    static final SelectionPolicy DEFAULT =
            new SelectionPolicy(0.8, 1.4, 4, 0.01, 3, 2, GatePolicy.DEFAULT.leastCoverage(), 0.87);

    /**
     * Whether a rival's held-out runs are clearly better in all, and by half that margin in the typical block. A block that holds the only
     * visit to some level is predicted by extrapolation, at which the right model can lose to a wrong one.
     */
    boolean replaces(Predictions rival, Predictions preferred) {
        return Folds.error(rival) < improvement * Folds.error(preferred)
                && !(typicalError(rival) >= Math.sqrt(improvement) * typicalError(preferred));
    }

    /**
     * Whether a rival loses more from step to step than it gains in free runs. It takes its own misfit for noise, which every
     * scenario would meet and which would hide faults from the gate. The plant's true noise cannot exceed any model's errors.
     *
     * @param stepError the preferred model's held-out RMSE one step ahead
     * @param gain the factor by which that model's free runs err more than the rival's
     */
    boolean tooNoisy(Noise rival, double stepError, double gain) {
        return Math.hypot(rival.sensorSd(), rival.processSd()) > tolerance() * Math.max(1, gain) * stepError;
    }

    /** Whether some drawn plants run away: their band reaches further beyond the log than their centre errs. */
    boolean runsAway(Predictions ensemble, double overreach) {
        return overreach > Folds.error(ensemble);
    }

    /** The geometric mean of the RMSE over each fifth of the rows. */
    private static double typicalError(Predictions free) {
        int rows = free.measured().length;
        return Math.exp(IntStream.range(0, Blocks.COUNT)
                .mapToDouble(block -> IntStream.range(rows * block / Blocks.COUNT, rows * (block + 1) / Blocks.COUNT)
                        .mapToDouble(row ->
                                Math.pow(free.measured()[row] - free.band().mean()[row], 2))
                        .average()
                        .orElse(1))
                .map(square -> Math.log(square) / (2 * Blocks.COUNT))
                .sum());
    }

    /** The factor on the least RMSE within which no model would replace another, so that they form a committee. */
    double tolerance() {
        return 1 / improvement;
    }
}
