package org.certune.formula;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Required;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.StateSpaceModelProvider;

/** Supplies {@code model: {type: formula}}. */
@Help("A state-space model with Gaussian noises, written as difference or differential equations.")
public final class FormulaModel implements StateSpaceModelProvider<FormulaModel.Options> {
    public record Options(
            @Help("The unknowns, with their nominal values.") @Required
            Map<String, Double> parameters,

            @Help("Known numbers.") Map<String, Double> constants,
            @Help("The names of the inputs.") List<String> inputs,

            @Help("Named expressions; each can use those above it.")
            Map<String, String> let,

            @Help("The states; there may be none.") Map<String, State> states,
            @Help("The sensors.") @Required Map<String, Output> outputs,

            @Help("The time between samples, where a state has a rate.")
            Optional<Double> sampleTime) {
        public Options {
            InputException.require(
                    sampleTime.isPresent()
                            || states.values().stream()
                                    .allMatch(state -> state.rate().isEmpty()),
                    "sampleTime",
                    "a state with a rate needs sampleTime, the time between samples");
            InputException.require(
                    sampleTime.map(time -> time > 0 && Double.isFinite(time)).orElse(true),
                    "sampleTime",
                    "the time between samples must be above 0");
        }
    }

    public record State(
            @Default("0") @Help("The mean at time 0: a formula of parameters and constants.")
            String initial,

            @Default("0") @Help("The standard deviation at time 0.")
            String initialSd,

            @Help("The value one sample later.") Optional<String> next,
            @Help("The derivative with respect to time.") Optional<String> rate,

            @Default("0") @Help("The standard deviation of the noise added at each sample.")
            String noiseSd) {
        public State {
            InputException.require(next.isPresent() != rate.isPresent(), "give a state either next or rate");
        }
    }

    public record Output(
            @Help("What the sensor measures.") String value,

            @Help("The standard deviation of the sensor's noise.")
            String noiseSd,

            @Default("1") @Help("The sensor is read once in this many samples.")
            int every) {
        public Output {
            InputException.require(every >= 1, "every", "must be at least 1");
        }
    }

    @Override
    public String id() {
        return "formula";
    }

    @Override
    public StateSpaceModel create(Options options) {
        return new CompiledModel(options);
    }
}
