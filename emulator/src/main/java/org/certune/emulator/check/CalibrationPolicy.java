package org.certune.emulator.check;

import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.emulator.model.Noise;
import org.certune.validation.Blocks;
import org.certune.validation.Predictions;

/**
 * How held-out errors size a band.
 *
 * @param leastCoverage that of the 90% band below which it is widened
 * @param widening the range of the calibration factor; a model that needs more is wrong, and the gate says so
 * @param roughness the factor by which a step's process noise may always grow
 */
record CalibrationPolicy(double leastCoverage, Interval widening, double roughness) {
    private static final double BLOCK_COVERAGE = 0.85;
    /** A 90% band that covers more than this of a whole log has half the misses that it claims. */
    private static final double MOST_COVERAGE = 0.95;

    /** The factors on a band's width that are too near 1 to be worth applying. */
    private static final Interval NEAR = new Interval(0.7, 1.08);

    static final CalibrationPolicy DEFAULT =
            new CalibrationPolicy(SelectionPolicy.DEFAULT.leastCoverage(), new Interval(0.4, 6), 1.25);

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
        double factor = rivalShortfall(free);
        if (old > 1 && factor < 1 / NEAR.high()) {
            // The last round overshot, so the width is steeper than the factor and a whole step back would undershoot.
            return Math.max(1, old * Math.sqrt(factor));
        }
        return factor > NEAR.high() || factor < NEAR.low() ? widening.clamp(old * factor) : old;
    }

    /** The factor of a rival whose band can only be too wide. */
    double narrowed(double old, Predictions free) {
        return widening.clamp(old * Math.min(1, rivalShortfall(free)));
    }

    private static double rivalShortfall(Predictions free) {
        double worstBlock = IntStream.range(0, Blocks.COUNT)
                .mapToDouble(block -> shortfall(free, block))
                .max()
                .orElseThrow();
        return Math.min(worstBlock, free.shortfall(0, free.measured().length, MOST_COVERAGE));
    }

    /**
     * The memory of what a widening adds to the process noise. Free runs call for it, and errors one step ahead show how rough
     * the plant is, so it is just so slow that a step's noise, σ·(1 + (widening − 1)·(1 − memory)), is no more than those.
     */
    double misfitMemory(Noise noise, double widening, double stepError) {
        double most = Math.max(roughness, stepError / noise.processSd());
        return widening > most ? (widening - most) / (widening - 1) : 0;
    }

    /** The factor on the band's width at which it would cover enough of one fifth of the rows. */
    private static double shortfall(Predictions free, int block) {
        int rows = free.measured().length;
        return free.shortfall(rows * block / Blocks.COUNT, rows * (block + 1) / Blocks.COUNT, BLOCK_COVERAGE);
    }
}
