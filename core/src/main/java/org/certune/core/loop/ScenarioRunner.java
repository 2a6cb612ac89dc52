package org.certune.core.loop;

import org.certune.core.ExtensionPoint;
import org.certune.core.Workers;

/** Spreads scenarios over whatever computes them. */
@FunctionalInterface
@ExtensionPoint(name = "scenario runner", provider = ScenarioRunnerProvider.class)
public interface ScenarioRunner {
    /** The outcomes of scenarios 0 to {@code count - 1}, in order. */
    Outcomes run(Simulation simulation, int count, Workers workers);
}
