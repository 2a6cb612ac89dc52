package org.certune.core.plant;

import java.util.List;
import java.util.Set;

/** Dynamics that were learnt from a log, and that can say whether a certificate may rest on them. */
public interface Emulator extends Dynamics {
    /** What was fitted to how much data, and how well it predicts data it has not seen, in a sentence or two. */
    String describe();

    /**
     * Why no loop that moves these inputs (by their place among the inputs) can be certified. Each entry gives a cause
     * and the experiment that would mend it; an empty list passes the gate.
     */
    List<String> objections(Set<Integer> drivenInputs);

    /** All that {@link EmulatorLearner#restore} needs, as plain data that the host stores as JSON. */
    Record snapshot();
}
