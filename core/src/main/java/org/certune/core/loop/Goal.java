package org.certune.core.loop;

import java.util.stream.IntStream;

/**
 * What is asked of a loop.
 *
 * @param limits each measure's upper limit; +∞ where it has none. A measure that is limited from below is negated
 */
public record Goal(double[] limits, Guarantee guarantee) {
    /** The measures that have a limit. */
    public int[] requirements() {
        return IntStream.range(0, limits.length)
                .filter(m -> Double.isFinite(limits[m]))
                .toArray();
    }

    /** Whether a scenario breaks a requirement, fails numerically or leaves the data. */
    public boolean bad(Outcomes outcomes, int scenario) {
        return !outcomes.sound(scenario) || broken(outcomes, scenario);
    }

    /** The same, with no blame for leaving the data. */
    public boolean broken(Outcomes outcomes, int scenario) {
        return outcomes.failed(scenario)
                || IntStream.range(0, limits.length).anyMatch(m -> outcomes.values()[m][scenario] > limits[m]);
    }

    public int countBad(Outcomes outcomes) {
        return (int) IntStream.range(0, outcomes.count())
                .filter(scenario -> bad(outcomes, scenario))
                .count();
    }
}
