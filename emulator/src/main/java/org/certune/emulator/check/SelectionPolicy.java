package org.certune.emulator.check;

import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.emulator.model.Noise;
import org.certune.validation.Blocks;
import org.certune.validation.GatePolicy;
import org.certune.validation.Predictions;

/**
 * How held-out errors choose models and calibrate their bands. Five blocks of correlated errors fix an RMSE to about
 * 15% and a coverage to about 5 points, and each figure allows for that.
 *
 * @param improvement the share of the preferred model's RMSE below which an alternative replaces it
 * @param shortlist the factor on the least RMSE of an ensemble within which a model's mean must come, for its own to be run
 * @param mostUnstable the share of a rival's drawn plants that may be unstable at rest, where the log is plainly stable
 * @param noiseLimited the RMSE, in deviations of the sensor's noise, below which no alternative can gain much
 * @param strayed the factor on the held-out RMSE above which that over a whole long log puts the choice in question
 * @param failedCoverage that of the 90% band below which even a linear model is rejected, as it would be at the gate
 * @param leastCoverage that below which the rivals are tried, and the band is widened
 * @param widening the range of the calibration factor; a model that needs more is wrong, and the gate says so
 */
record SelectionPolicy(
        double improvement,

        double shortlist,
        int largestCommittee,
        double mostUnstable,
        double noiseLimited,
        double strayed,
        double failedCoverage,
        double leastCoverage,
        Interval widening) {
    private static final double BLOCK_COVERAGE = 0.85;
    /** A 90% band that covers more than this of a whole log has half the misses that it claims. */
    private static final double MOST_COVERAGE = 0.95;

    /** The factors on a band's width that are too near 1 to be worth applying. */
    private static final Interval NEAR = new Interval(0.7, 1.08);

    static final SelectionPolicy DEFAULT = new SelectionPolicy(
            0.8, 1.4, 4, 0.01, 3, 2, GatePolicy.DEFAULT.leastCoverage(), 0.87, new Interval(0.4, 6));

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

    /** The next calibration factor of most models. A band that covers too much has more likely been lucky. The sensor's
     * noise is not widened, so a factor does only part of its work, and one that has been raised goes on until it is near 90%. */
    double recalibrate(double old, Predictions free) {
        double factor = free.shortfall();
        boolean narrow = free.score().coverage() < leastCoverage || (old > 1 && factor > NEAR.high());
        return narrow && factor > 1 ? widening.clamp(old * factor) : old;
    }

    /**
     * The same for a rival with a kernel. It is there because no model is right, and misfit is not spread evenly as noise is, so a new
     * record may well be like the worst block. A short stretch of large errors does not set the width, though.
     */
    double recalibrateRival(double old, Predictions free) {
        double worstBlock = IntStream.range(0, Blocks.COUNT)
                .mapToDouble(block -> shortfall(free, block))
                .max()
                .orElseThrow();
        double factor = Math.min(worstBlock, free.shortfall(0, free.measured().length, MOST_COVERAGE));
        if (old > 1 && factor < 1 / NEAR.high()) {
            // The last round overshot, so the width is steeper than the factor and a whole step back would undershoot.
            return Math.max(1, old * Math.sqrt(factor));
        }
        return factor > NEAR.high() || factor < NEAR.low() ? widening.clamp(old * factor) : old;
    }

    /**
     * The memory of what a widening adds to the process noise. Free runs call for it, and errors one step ahead show how rough
     * the plant is, so it is just so slow that a step's noise, σ·(1 + (widening − 1)·(1 − memory)), is no more than those.
     */
    double misfitMemory(Noise noise, double widening, double stepError) {
        double most = Math.max(tolerance(), stepError / noise.processSd());
        return widening > most ? (widening - most) / (widening - 1) : 0;
    }

    /** The factor on the band's width at which it would cover enough of one fifth of the rows. */
    private static double shortfall(Predictions free, int block) {
        int rows = free.measured().length;
        return free.shortfall(rows * block / Blocks.COUNT, rows * (block + 1) / Blocks.COUNT, BLOCK_COVERAGE);
    }
}
