package org.certune.inputdesign.signal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.certune.core.Help;
import org.certune.core.Inline;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Shorthand;

/** A list of numbers for every input alike, written {@code [-1, 1]}, or for each, written {@code {u: [0, 5]}}. */
public record PerInput(
        @Shorthand @Help("The values for any input that is not named.")
        List<Double> all,

        @Inline @Help("The values for each input by name.") Map<String, List<Double>> named) {
    public static PerInput of(double... values) {
        return new PerInput(Arrays.stream(values).boxed().toList(), Map.of());
    }

    /** Each input's values in rising order, without repeats; faults are laid to the option {@code key}. */
    List<double[]> values(List<String> inputs, String key) {
        for (String name : named.keySet()) {
            InputException.require(
                    inputs.contains(name),
                    key,
                    "there is no input named '" + name + "'; the model has " + String.join(", ", inputs));
        }
        return inputs.stream()
                .map(input -> {
                    double[] values = named.getOrDefault(input, all).stream()
                            .mapToDouble(value -> value + 0.0)
                            .distinct()
                            .sorted()
                            .toArray();
                    InputException.require(
                            values.length >= 2 && Arrays.stream(values).allMatch(Double::isFinite),
                            key,
                            "give " + input + " at least two different, finite values");
                    return values;
                })
                .toList();
    }

    /** From each input's least value to its greatest. */
    List<Interval> ranges(List<String> inputs, String key) {
        return values(inputs, key).stream()
                .map(values -> new Interval(values[0], values[values.length - 1]))
                .toList();
    }
}
