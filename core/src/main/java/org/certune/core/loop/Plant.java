package org.certune.core.loop;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.Signals;

/**
 * What controllers and measures know of the loop that they serve.
 *
 * @param limits each input's range; the host clips whatever a controller asks for to it
 * @param tracked the outputs that have a set point, by their place among the outputs, in order
 */
public record Plant(Dynamics dynamics, List<Interval> limits, Set<Integer> tracked) {
    public Plant {
        limits = List.copyOf(limits);
        tracked = Collections.unmodifiableSet(new TreeSet<>(tracked));
    }

    public Signals signals() {
        return dynamics.signals();
    }

    /** The time from one step to the next, in the log's unit. */
    public double period() {
        return dynamics.period();
    }

    /** The place of the output {@code name}, which must have a set point; faults are laid to the option {@code key}. */
    public int trackedOutput(String name, String key) {
        int output = signals().output(name, key);
        InputException.require(
                tracked.contains(output), key, "'" + name + "' has no set point; give it one under scenario.setpoints");
        return output;
    }

    /** The names of the outputs that have a set point, in order. */
    public List<String> trackedNames() {
        return tracked.stream().map(signals().outputs()::get).toList();
    }
}
