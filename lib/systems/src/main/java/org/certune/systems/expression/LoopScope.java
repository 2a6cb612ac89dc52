package org.certune.systems.expression;

import java.util.List;
import org.certune.core.loop.Plant;
import org.certune.core.plant.Signals;

/**
 * The names that formulas of a closed loop share: each signal, {@code NAME.setpoint}, {@code NAME.previous} for an
 * input, the time {@code t} and the period {@code dt}. A signal named t or dt keeps its name.
 */
public record LoopScope(Scope scope, Term time, List<Term> signals, List<Term> setpoints, List<Term> previous) {
    /** The inputs are not yet named, since a controller has none until it has chosen them. */
    public static LoopScope of(Plant plant) {
        Signals names = plant.signals();
        Graph graph = new Graph();
        Scope scope = new Scope(graph);
        Term time = scope.provide(List.of("t"), "").get(0);
        scope.put("dt", graph.constant(plant.period()));
        List<Term> signals = Program.join(List.of(
                scope.provide(names.outputs(), ""),
                graph.variables(names.inputs().size()),
                scope.provide(names.disturbances(), "")));
        List<Term> setpoints = graph.variables(names.outputs().size());
        plant.tracked()
                .forEach(output -> scope.putSignal(names.outputs().get(output) + ".setpoint", setpoints.get(output)));
        return new LoopScope(scope, time, signals, setpoints, scope.provide(names.inputs(), ".previous"));
    }

    /** What a controller reads: the outputs, the disturbances, the set points and the inputs as last applied. */
    public List<Term> readings() {
        int outputs = setpoints.size();
        return Program.join(List.of(
                signals.subList(0, outputs),
                signals.subList(outputs + previous.size(), signals.size()),
                setpoints,
                previous));
    }
}
