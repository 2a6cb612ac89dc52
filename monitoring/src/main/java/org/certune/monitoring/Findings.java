package org.certune.monitoring;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.core.Words;

/**
 * What later logs say of a certificate.
 *
 * @param rows how many of the latest and liveliest rows were used
 * @param changes those that the logs establish
 * @param brokenShare of the scenarios, on the plant with those changes; {@code epsilon} is what the certificate allows
 * @param outsideShare of the scenarios that keep the promise, but only beyond the range of the first log
 * @param measures on that plant
 * @param maxSensitivity the median Ms, if the controller has a linear form
 * @param unexplained the scatter of the readings that no change explains, as a multiple of what was certified
 * @param unmoved the signals whose effect the logs do not show
 */
public record Findings(
        Verdict verdict,
        Ground ground,
        int rows,
        List<Change> changes,
        double brokenShare,
        double outsideShare,
        double epsilon,
        Map<String, Level> measures,
        Optional<Shift> maxSensitivity,
        double unexplained,
        List<String> unmoved,
        ControllerMatch controller) {
    /** Whether the promise is kept. */
    public enum Verdict {
        HOLDS,
        BROKEN,
        UNKNOWN;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /** What a verdict rests on. */
    public enum Ground {
        /** Few enough scenarios break the promise, on the plants that the logs allow. */
        KEPT(Verdict.HOLDS),
        /** The plant has changed, and too many scenarios break the promise on it. */
        CHANGED(Verdict.BROKEN),
        /** The readings do what the emulator cannot, under any change that was tried. */
        NOT_THE_PLANT(Verdict.BROKEN),
        /** Too little moved. */
        QUIET(Verdict.UNKNOWN),
        /** The readings wander more than was certified, from loads or from a change. */
        RESTLESS(Verdict.UNKNOWN),
        /** The plant has changed, and has used up the certificate's room without clearly breaking it. */
        MARGINAL(Verdict.UNKNOWN),
        /** The promise was kept, but the last rows are unlike the rest. */
        LATE(Verdict.UNKNOWN),
        /** The logs allow plants that keep the promise and plants that do not. */
        TOO_CLOSE(Verdict.UNKNOWN);

        final Verdict verdict;

        Ground(Verdict verdict) {
            this.verdict = verdict;
        }

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /** What can change. */
    public enum Quantity {
        GAIN,
        /** Of an output that integrates. */
        SLOPE,
        /** Of an output that runs away, as a multiple of what was certified. */
        GAIN_FACTOR,
        TIME_CONSTANT,
        DEAD_TIME,
        ADDED_LAG,
        /** Its whole width, beyond any that was certified. */
        ADDED_DEAD_BAND,
        NOISE,
        /** Of the output, at the same inputs. */
        OFFSET;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /** In the log's units. It is of one signal, or of how {@code signal} answers {@code cause}. */
    public record Change(Quantity quantity, String signal, Optional<String> cause, double was, double now) {}

    /** Ms on the certified plant and on the changed one; absent where the loop is unstable. */
    public record Shift(Optional<Double> was, Optional<Double> now) {}

    /**
     * One measure.
     *
     * @param promised absent for a margin with no limit
     * @param floor whether it is promised from below
     * @param now what 1 − ε of the scenarios keep to; absent where more than that have no value
     */
    public record Level(Optional<Double> promised, boolean floor, Optional<Double> now, double brokenShare) {}
}
