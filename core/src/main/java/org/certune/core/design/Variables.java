package org.certune.core.design;

import java.util.List;
import org.certune.core.InputException;

/** What a {@link StateSpaceModel} is made of. Arrays follow the order of these lists. */
public record Variables(List<Parameter> parameters, List<String> inputs, List<String> states, List<Output> outputs) {
    public static final int MOST_PARAMETERS = 30;

    /** A sensor that is read after every {@code every} steps. */
    public record Output(String name, int every) {
        /** Whether the reading that follows input row {@code step}, from 0, is taken. */
        public boolean isReadAfter(int step) {
            return (step + 1) % every == 0;
        }
    }

    public Variables {
        parameters = List.copyOf(parameters);
        inputs = List.copyOf(inputs);
        states = List.copyOf(states);
        outputs = List.copyOf(outputs);
        InputException.require(
                !parameters.isEmpty() && parameters.size() <= MOST_PARAMETERS,
                "parameters",
                "give the nominal values of 1 to " + MOST_PARAMETERS + " unknown parameters");

        InputException.require(!outputs.isEmpty(), "outputs", "give at least one output");
    }

    public double[] nominal() {
        return parameters.stream().mapToDouble(Parameter::value).toArray();
    }

    /** The place of a parameter; an unknown name is refused as a fault in the option {@code key}. */
    public int parameter(String name, String key) {
        List<String> names = parameterNames();
        InputException.require(
                names.contains(name),
                key,
                "there is no parameter named '" + name + "'; the model has " + String.join(", ", names));
        return names.indexOf(name);
    }

    public List<String> parameterNames() {
        return parameters.stream().map(Parameter::name).toList();
    }
}
