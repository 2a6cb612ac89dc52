package org.certune.core.plant;

import java.util.List;
import java.util.Set;
import org.certune.core.Seed;

/** Dynamics that were learnt from a log, and that can say whether a certificate may rest on them. */
public interface Emulator extends Dynamics {
    /** What was fitted to how much data, and how well it predicts data it has not seen, in a sentence or two. */
    String describe();

    /**
     * Why no loop that moves these inputs (by their place among the inputs) can be certified. Each entry gives a cause
     * and the experiment that would mend it; an empty list passes the gate.
     */
    List<String> objections(Set<Integer> drivenInputs);

    /** For each output, how blocks of the log were predicted by fits that left them out. */
    List<Validation> validation();

    /**
     * For each output, how another record of the same signals and period is predicted. The first 50 rows of each run
     * (at most a quarter of it) are history, and the rest runs free.
     */
    List<Validation> validation(Log heldOut);

    /**
     * Predicts each output over a record, in open loop.
     *
     * @param record {@code [signal][row]}; inputs and disturbances are needed on every row, outputs only in the history
     * @param history how many rows, at least one, are history; their bands are the measurements themselves
     */
    List<Band> forecast(double[][] record, int history, Seed seed);

    /** All that {@link EmulatorLearner#restore} needs, as plain data that the host stores as JSON. */
    Record snapshot();
}
