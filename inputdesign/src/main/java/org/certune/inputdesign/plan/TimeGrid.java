package org.certune.inputdesign.plan;

import java.util.Arrays;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.numerics.Tabulate;

/**
 * The times of a test, in periods.
 *
 * @param tail the limits are kept for so long after the test too, since dead time and lags carry its last moves on
 * @param hold the time between two chances to move, a multiple of {@code block}
 * @param block so many samples are averaged into one point while signals are compared
 */
record TimeGrid(int steps, int tail, int hold, int block) {
    static final int MOST_STEPS = 20_000;

    private static final int FEWEST_STEPS = 12;
    private static final int MOST_POINTS = 320;
    private static final int MOST_HOLDS = 160;
    private static final int USUAL_HOLDS = 40;

    /** In lengths of the test. */
    private static final int LONGEST_TAIL = 8;

    static TimeGrid of(PlantTestOptions options, int scenarioSteps, double period) {
        double steps = options.duration()
                .map(time -> Math.floor(time / period + 1e-9))
                .orElse(Math.min(MOST_STEPS, Math.max(100, 4.0 * scenarioSteps)));
        InputException.require(
                steps >= FEWEST_STEPS && steps <= MOST_STEPS,
                "experiment.duration",
                "it is " + Numbers.brief(steps) + " periods of " + Numbers.brief(period) + ", and a test has "
                        + FEWEST_STEPS + " to " + MOST_STEPS);
        double dwell = options.dwell().map(time -> time / period - 1e-9).orElse(steps / USUAL_HOLDS);
        InputException.require(
                dwell <= steps / 2,
                "experiment.dwell",
                "it must leave room for two moves; shorten it, or lengthen the test");
        int least = (int) Math.ceil(Math.max(dwell, steps / MOST_HOLDS));
        int tail = (int) Math.min(scenarioSteps, Math.min(MOST_STEPS, LONGEST_TAIL * steps));
        int perHold = Math.max(1, (int) (least * MOST_POINTS / (steps + tail)));
        int block = (least + perHold - 1) / perHold;
        return new TimeGrid((int) steps, tail, (least + block - 1) / block * block, block);
    }

    /** The last hold also fills what is left. */
    int holds() {
        return Math.max(1, steps / hold);
    }

    /** The steps of the test and its tail. */
    int watched() {
        return steps + tail;
    }

    int points() {
        return watched() / block;
    }

    /** Those before the tail, which alone are logged. */
    int loggedPoints() {
        return steps / block;
    }

    /** The mean of each block of a logged signal. */
    double[] averaged(double[] samples) {
        return Tabulate.values(
                points(),
                point -> Arrays.stream(samples, point * block, (point + 1) * block)
                                .sum()
                        / block);
    }

    /** {@code [channel][hold]} as {@code [channel][step]}. */
    double[][] sampled(double[][] levels) {
        return Tabulate.rows(levels, own -> Tabulate.values(steps, step -> own[Math.min(step / hold, own.length - 1)]));
    }
}
