package org.certune.systems.equations;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.certune.core.loop.Equations;
import org.certune.core.loop.Equations.Assignment;
import org.certune.core.loop.Equations.Role;
import org.certune.core.loop.Plant;
import org.certune.core.plant.Signals;
import org.certune.systems.expression.Graph;
import org.certune.systems.expression.LoopScope;
import org.certune.systems.expression.Program;
import org.certune.systems.expression.Scope;
import org.certune.systems.expression.Term;

/**
 * One step of a controller's equations, as terms of its readings and states.
 *
 * @param states only those that an input depends on
 * @param asked each input before it is clipped to its limits
 * @param held for small signals, the reading that each stand-in in the coefficients is held at
 * @param names what the equations call the terms that they assign
 */
record StepTerms(
        LoopScope loop,
        List<Term> overridden,
        List<State> states,
        List<Term> asked,
        Map<Term, Term> held,
        Map<Term, String> names) {
    /** A variable, with its value at the first step and at the next. */
    record State(String name, Term variable, Term initial, Term next) {}

    /** With {@code smallSignal}, coefficients are held, transfers are left out, and no clip of a state is reached. */
    static StepTerms of(Equations equations, Plant plant, boolean smallSignal) {
        LoopScope loop = LoopScope.of(plant);
        Scope scope = loop.scope();
        Graph graph = scope.graph();
        List<String> inputs = plant.signals().inputs();
        List<Term> overridden = scope.provide(inputs, ".overridden");
        equations.constants().forEach((name, value) -> scope.put(name, graph.constant(value)));

        Map<Term, String> names = new HashMap<>();
        List<Term> standIns = smallSignal ? graph.variables(loop.readings().size()) : loop.readings();
        Map<Term, Term> holding = Graph.pairs(loop.readings(), standIns);
        for (Assignment coefficient : having(equations, Set.of(Role.COEFFICIENT))) {
            Term value = scope.parse(coefficient.key(), coefficient.formula());
            names.putIfAbsent(value, coefficient.name());
            scope.put(
                    coefficient.name(),
                    graph.substitute(List.of(value), holding).get(0));
        }

        Map<String, Term> initial = assign(scope.copy(), names, having(equations, Set.of(Role.START)));
        Map<String, Term> variables = new LinkedHashMap<>();
        initial.keySet().forEach(name -> variables.put(name, graph.variable()));
        variables.forEach(scope::put);
        if (smallSignal) {
            Set<Term> memory = new HashSet<>(variables.values());
            memory.addAll(loop.previous());
            scope.liftClipsOf(term -> graph.reachable(List.of(term)).stream().anyMatch(memory::contains));
        }
        List<Assignment> step = having(equations, smallSignal ? Set.of(Role.STEP) : Set.of(Role.TRANSFER, Role.STEP));
        Map<String, Term> after = new HashMap<>();
        List<Term> asked = new ArrayList<>(loop.previous());
        for (int scan = 1; scan <= equations.scans(); scan++) {
            after.putAll(assign(scope, names, step));
            for (int input = 0; input < inputs.size(); input++) {
                Term value = after.get(Equations.signal(inputs.get(input)));
                if (value != null) {
                    Term applied =
                            smallSignal ? value : value.clamp(plant.limits().get(input));
                    Term sum = scan == 1 ? applied : asked.get(input).plus(applied);
                    asked.set(
                            input,
                            equations.scans() == 1
                                    ? value
                                    : sum.over(graph.constant(scan < equations.scans() ? 1 : scan)));
                    scope.putSignal(inputs.get(input) + ".previous", applied);
                    scope.putSignal(inputs.get(input) + ".overridden", graph.constant(0));
                }
            }
        }
        List<State> states = new ArrayList<>();
        initial.forEach((name, first) -> {
            Term variable = variables.getOrDefault(name, first);
            states.add(new State(name, variable, first, after.getOrDefault(name, variable)));
        });
        return new StepTerms(
                loop, overridden, needed(graph, states, asked), asked, Graph.pairs(standIns, loop.readings()), names);
    }

    private static List<Assignment> having(Equations equations, Set<Role> roles) {
        return equations.assignments().stream()
                .filter(assignment -> roles.contains(assignment.role()))
                .toList();
    }

    /** Runs the assignments, and returns the last value of each name. */
    private static Map<String, Term> assign(Scope scope, Map<Term, String> names, List<Assignment> assignments) {
        Map<String, Term> values = new LinkedHashMap<>();
        for (Assignment assignment : assignments) {
            Term value = scope.parse(assignment.key(), assignment.formula());
            scope.put(assignment.name(), value);
            names.putIfAbsent(value, assignment.name());
            values.put(assignment.name(), value);
        }
        return values;
    }

    /** The states that the targets depend on, now or at a later step. */
    static List<State> needed(Graph graph, List<State> states, List<Term> targets) {
        List<State> needed = List.of();
        for (int known = -1; known < needed.size(); ) {
            known = needed.size();
            List<Term> next = needed.stream().map(State::next).toList();
            Set<Term> read = Set.copyOf(graph.reachable(Program.join(List.of(targets, next))));
            needed = states.stream()
                    .filter(state -> read.contains(state.variable()))
                    .toList();
        }
        return needed;
    }

    Graph graph() {
        return loop.scope().graph();
    }

    List<Term> variables() {
        return states.stream().map(State::variable).toList();
    }

    /** The variable of each output, disturbance and set point, by its column. */
    Map<String, Term> columns(Plant plant) {
        Signals signals = plant.signals();
        Map<String, Term> columns = new LinkedHashMap<>();
        Stream.concat(signals.outputs().stream(), signals.disturbances().stream())
                .forEach(name ->
                        columns.put(name, loop.signals().get(signals.all().indexOf(name))));
        plant.tracked()
                .forEach(output -> columns.put(
                        signals.outputs().get(output) + ".setpoint",
                        loop.setpoints().get(output)));
        return columns;
    }

    /** The columns that an input depends on. */
    Set<String> columnsRead(Plant plant) {
        Map<String, Term> columns = columns(plant);
        List<Term> initial = states.stream().map(State::initial).toList();
        columns.values().retainAll(Set.copyOf(graph().reachable(Program.join(List.of(initial, results())))));
        return columns.keySet();
    }

    /** The next states, then the inputs asked for. */
    List<Term> results() {
        return Program.join(List.of(states.stream().map(State::next).toList(), asked));
    }

    /** From the time and the readings to the first states. */
    Program startProgram() {
        return Program.of(
                List.of(loop.time()),
                Program.join(List.of(loop.readings(), overridden)),
                states.stream().map(State::initial).toList());
    }

    /** From the time, the readings and the states to the {@link #results}. */
    Program stepProgram() {
        return Program.of(
                List.of(loop.time()), Program.join(List.of(loop.readings(), overridden, variables())), results());
    }
}
