package org.certune.formula;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.certune.core.loop.EquationLaw;
import org.certune.core.loop.Equations;
import org.certune.core.loop.Equations.Assignment;
import org.certune.core.loop.Equations.Role;
import org.certune.core.loop.Plant;
import org.certune.systems.expression.LoopScope;
import org.certune.systems.expression.Scope;

/** A formula controller with its parameters fixed. */
final class FormulaLaw extends EquationLaw {
    private final FormulaController.Options options;

    FormulaLaw(FormulaController.Options options) {
        this.options = options;
    }

    @Override
    public Equations equations(Plant plant) {
        options.inputs().keySet().forEach(name -> plant.signals().input(name, "inputs"));
        Scope names = LoopScope.of(plant).scope();
        names.declare("parameters", options.parameters().keySet());
        names.declare("states", options.states().keySet());
        names.declare("let", options.let().keySet());

        Map<String, Double> constants = new LinkedHashMap<>(options.parameters());
        List<Assignment> all = new ArrayList<>();
        Map<String, FormulaController.State> states = options.states();
        states.forEach((name, state) ->
                all.add(new Assignment(Role.START, name, state.initial(), "states." + name + ".initial")));
        all.addAll(manual());
        options.let().forEach((name, text) -> all.add(step(name, text, "let." + name)));
        options.inputs().forEach((name, text) -> all.add(step(Equations.signal(name), text, "inputs." + name)));
        for (String name :
                options.states().isEmpty() ? List.<String>of() : plant.signals().inputs()) {
            int input = plant.signals().input(name, "inputs");
            String low = Equations.signal(name + ".low");
            String high = Equations.signal(name + ".high");
            constants.put(low, plant.limits().get(input).low());
            constants.put(high, plant.limits().get(input).high());
            String asked = Equations.signal(options.inputs().containsKey(name) ? name : name + ".previous");
            all.add(step(name, "clip(" + asked + ", " + low + ", " + high + ")", ""));
        }
        // The states move together: each formula reads them as they were.
        states.forEach((name, state) -> all.add(step(name + ".next", state.next(), "states." + name + ".next")));
        options.states().keySet().forEach(name -> all.add(step(name, name + ".next", "")));
        return new Equations(constants, all);
    }

    /** The named expressions are worked out once more beforehand, so that these formulas can use them. */
    private List<Assignment> manual() {
        List<Assignment> all = new ArrayList<>();
        String overridden = options.inputs().keySet().stream()
                .map(name -> Equations.signal(name + ".overridden"))
                .collect(Collectors.joining(" + "));
        options.states()
                .forEach((name, state) -> state.manual().ifPresent(formula -> {
                    options.let()
                            .forEach((let, text) -> all.add(new Assignment(Role.TRANSFER, let, text, "let." + let)));
                    all.add(new Assignment(Role.TRANSFER, name + ".manual", formula, "states." + name + ".manual"));
                    all.add(new Assignment(
                            Role.TRANSFER, name, "if(%s, %s.manual, %2$s)".formatted(overridden, name), ""));
                }));
        return all;
    }

    private static Assignment step(String name, String formula, String key) {
        return new Assignment(Role.STEP, name, formula, key);
    }
}
