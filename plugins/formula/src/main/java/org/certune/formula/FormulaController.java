package org.certune.formula;

import java.util.Map;
import java.util.Optional;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Required;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.ControllerProvider;

/** Supplies {@code controller: {type: formula}}. */
@Help("A control law written as formulas, with parameters to tune and states of its own.")
public final class FormulaController implements ControllerProvider<FormulaController.Options> {
    public record Options(
            @Help("Named numbers; any can be tuned.") Map<String, Double> parameters,
            @Help("The controller's memory.") Map<String, State> states,

            @Help("Named expressions; each can use those above it.")
            Map<String, String> let,

            @Help("A formula for each input that the controller drives.") @Required
            Map<String, String> inputs) {
        public Options {
            InputException.require(!inputs.isEmpty(), "inputs", "give a formula for at least one input");
        }
    }

    public record State(
            @Default("0") @Help("The value at the first step; it can use the first readings.")
            String initial,

            @Help("The value at the next step; it can use the inputs as they are applied.")
            String next,

            @Help(
                    "The value that it takes first where an input was set by hand, so that the controller carries on from there.")
            Optional<String> manual) {}

    @Override
    public String id() {
        return "formula";
    }

    @Override
    public ControlLaw create(Options options) {
        return new FormulaLaw(options);
    }
}
