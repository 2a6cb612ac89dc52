package org.certune.core.plant;

import java.util.List;
import java.util.stream.Stream;
import org.certune.core.InputException;

/** A plant's signals by short name. They are numbered outputs first, then inputs, then measured disturbances. */
public record Signals(List<String> outputs, List<String> inputs, List<String> disturbances) {
    public Signals {
        outputs = List.copyOf(outputs);
        inputs = List.copyOf(inputs);
        disturbances = List.copyOf(disturbances);
    }

    /** Every name, in the order of the signal numbers. */
    public List<String> all() {
        return Stream.of(outputs, inputs, disturbances).flatMap(List::stream).toList();
    }

    public int count() {
        return outputs.size() + inputs.size() + disturbances.size();
    }

    /** The signal number of the given input. */
    public int ofInput(int input) {
        return outputs.size() + input;
    }

    /** The signal number of the given disturbance. */
    public int ofDisturbance(int disturbance) {
        return outputs.size() + inputs.size() + disturbance;
    }

    /** The signal number of {@code name}; an unknown name is refused as a fault in the option {@code key}. */
    public int signal(String name, String key) {
        return find(all(), "signal", name, key);
    }

    /** The place of {@code name} among the outputs. */
    public int output(String name, String key) {
        return find(outputs, "output", name, key);
    }

    /** The place of {@code name} among the inputs. */
    public int input(String name, String key) {
        return find(inputs, "input", name, key);
    }

    /** The place of {@code name} among the disturbances. */
    public int disturbance(String name, String key) {
        return find(disturbances, "disturbance", name, key);
    }

    private static int find(List<String> names, String kind, String name, String key) {
        int index = names.indexOf(name);
        if (index < 0) {
            String known = names.isEmpty() ? "none" : String.join(", ", names);
            throw new InputException(key, "there is no " + kind + " named '" + name + "'; the study has " + known);
        }
        return index;
    }
}
