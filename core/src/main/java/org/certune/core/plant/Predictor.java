package org.certune.core.plant;

/** Dynamics whose sample paths can set off from a measured history as well as from rest. */
public interface Predictor extends Dynamics {

    /**
     * As {@link #paths}, but while the history lasts each step first corrects every lane's state by that row's
     * readings. So a reading is predicted from the rows before it, and after the history the paths run free.
     *
     * @param history {@code [signal][row]} of one run, whose first row is complete and is the start's rest; only
     *     outputs may be NaN
     */
    SamplePaths follow(PathStart start, double[][] history);

    /**
     * A logged run, {@code [signal][row]}, with the inputs to give the paths, which hold each for a step. They differ
     * from the logged ones where those went on moving between their samples.
     */
    default double[][] withHeldInputs(double[][] run) {
        return run;
    }

    /** How many rows any of the sampled plants reaches back, the present one included. */
    default int memory() {
        return depth();
    }

    /** How many rows of history can make a difference; the default leaves a filter 100 rows to settle. */
    default int reach() {
        return memory() + 100;
    }
}
