package org.certune.systems.equations;

import static org.certune.core.export.ControllerCode.CAUSE;
import static org.certune.core.export.ControllerCode.MANUAL;
import static org.certune.core.export.ControllerCode.STATUS;
import static org.certune.systems.equations.Syntax.atMost;
import static org.certune.systems.equations.Syntax.clamp;
import static org.certune.systems.equations.Syntax.differs;
import static org.certune.systems.equations.Syntax.is;
import static org.certune.systems.equations.Syntax.number;
import static org.certune.systems.equations.Syntax.read;
import static org.certune.systems.equations.Syntax.set;
import static org.certune.systems.equations.Syntax.when;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.certune.core.export.Condition;
import org.certune.core.export.ControllerCode;
import org.certune.core.export.ControllerCode.Variable;
import org.certune.core.export.Expression;
import org.certune.core.export.Expression.Operator;
import org.certune.core.export.Statement;
import org.certune.core.loop.ControlStatus;
import org.certune.core.loop.Equations;
import org.certune.core.loop.Plant;
import org.certune.core.loop.SignalGuard;
import org.certune.numerics.Tabulate;
import org.certune.systems.expression.Listing;
import org.certune.systems.expression.Term;

/** Turns equations into the code of the deployed controller, with its guard and its manual mode. */
public final class CodeGenerator {
    /** A reading that was never set is not believed. */
    private static final double UNSET = 1e30;

    private final Plant plant;
    private final Map<String, SignalGuard> guards;
    private final StepTerms terms;
    private final Declarations names = new Declarations();
    private final List<Variable> readings = new ArrayList<>();
    private final List<Variable> actuals = new ArrayList<>();
    private final List<Variable> inputs = new ArrayList<>();
    private final Map<Term, Expression> values = new HashMap<>();
    private final String inCharge = names.remembered("in charge");
    private final String steps = names.remembered("steps");
    private final String refused = names.local("refused");
    private final String cause = CAUSE.identifier();
    private final Condition automatic = is(MANUAL.identifier(), 0);

    /**
     * The function block of these equations.
     *
     * @param guards by column: each output and disturbance, {@code NAME.setpoint} and {@code NAME.actual}
     * @param resting the inputs before the first step
     */
    public static ControllerCode generate(
            Equations equations, Plant plant, Map<String, SignalGuard> guards, double[] resting, List<String> heading) {
        CodeGenerator generator = new CodeGenerator(equations, plant, guards);
        generator.declarePorts(resting);
        List<Statement> step = generator.step();
        return new ControllerCode(
                heading,
                generator.readings,
                generator.actuals,
                generator.inputs,
                generator.names.memory,
                generator.names.locals,
                step);
    }

    /** The outputs, disturbances and set points that an input depends on, by column. */
    public static Set<String> columnsRead(Equations equations, Plant plant) {
        return StepTerms.of(equations, plant, false).columnsRead(plant);
    }

    private CodeGenerator(Equations equations, Plant plant, Map<String, SignalGuard> guards) {
        this.plant = plant;
        this.guards = guards;
        this.terms = StepTerms.of(equations, plant, false);
    }

    private void declarePorts(double[] resting) {
        terms.columns(plant).keySet().forEach(column -> readings.add(names.port("in", column, UNSET)));
        for (int input = 0; input < resting.length; input++) {
            String name = plant.signals().inputs().get(input);
            actuals.add(names.port("in", name + ".actual", resting[input]));
            inputs.add(names.port("out", name, resting[input]));
            values.put(terms.loop().previous().get(input), read(inputs.get(input)));
        }
        values.put(terms.loop().time(), Operator.MULTIPLY.of(read(steps), number(plant.period())));
    }

    private List<Statement> step() {
        List<Statement> follow = new ArrayList<>();
        for (int input = 0; input < actuals.size(); input++) {
            GuardCode guard = guard(actuals.get(input));
            follow.addAll(guard.check(List.of(set(refused, readings.size() + input + 1)), guard));
        }
        List<Statement> adopt = eachInput(i -> set(inputs.get(i).identifier(), limited(read(actuals.get(i)), i)));
        follow.add(new Statement.If(is(refused, 0), adopt, List.of()));

        List<Statement> advance = new ArrayList<>();
        Set<String> needed = terms.columnsRead(plant);
        Map<String, GuardCode> anchors = new HashMap<>();
        for (int place = 1; place <= readings.size(); place++) {
            Variable reading = readings.get(place - 1);
            GuardCode guard = guard(reading);
            anchors.put(reading.name() + ".setpoint", guard);
            advance.addAll(guard.check(
                    needed.contains(reading.name()) ? List.of(set(refused, place)) : List.of(),
                    anchors.getOrDefault(reading.name(), guard)));
            values.put(Objects.requireNonNull(terms.columns(plant).get(reading.name())), guard.value());
            advance.add(guard.whenOutside(set(cause, place)));
        }
        advance.add(new Statement.If(is(refused, 0), law(), List.of()));
        advance.add(when(differs(read(MANUAL), number(0)), status(ControlStatus.MANUAL)));

        return List.of(
                status(ControlStatus.HELD),
                set(cause, 0),
                set(refused, 0),
                new Statement.Comment("At the start and in manual, follow the inputs that are on the plant."),
                when(differs(read(MANUAL), number(0)), set(inCharge, 0)),
                new Statement.If(is(inCharge, 0), follow, List.of()),
                new Statement.If(is(refused, 0), advance, List.of()),
                when(differs(read(refused), number(0)), set(cause, read(refused))));
    }

    /** The equations also run in manual, so that they are up to date when they take over. */
    private List<Statement> law() {
        List<String> states = Tabulate.list(
                terms.states().size(),
                i -> remembered(terms.states().get(i).name(), terms.variables().get(i)));
        List<String> putOut =
                eachInput(i -> names.remembered("put out " + inputs.get(i).name()));
        List<String> overridden = eachInput(i -> remembered(
                inputs.get(i).name() + " overridden", terms.overridden().get(i)));
        List<Statement> start = new ArrayList<>(eachInput(i -> set(overridden.get(i), 0)));
        List<Expression> first =
                list(terms.states().stream().map(StepTerms.State::initial).toList(), start);
        IntStream.range(0, states.size()).forEach(i -> start.add(set(states.get(i), first.get(i))));

        List<Statement> compare = eachInput(i -> set(
                overridden.get(i),
                Operator.CHOOSE.of(
                        Operator.SUBTRACT.of(read(inputs.get(i)), read(putOut.get(i))), number(1), number(0))));
        List<Statement> law = new ArrayList<>(List.of(
                new Statement.Comment("The certified equations."), new Statement.If(is(steps, 0), start, compare)));
        List<Expression> results = list(terms.results(), law);
        List<Expression> asked = results.subList(states.size(), results.size());
        List<Statement> answer = new ArrayList<>();
        IntStream.range(0, states.size()).forEach(i -> answer.add(set(states.get(i), results.get(i))));
        answer.addAll(eachInput(i -> set(putOut.get(i), limited(asked.get(i), i))));
        answer.add(new Statement.If(
                automatic, eachInput(i -> set(inputs.get(i).identifier(), read(putOut.get(i)))), List.of()));
        answer.add(set(steps, Operator.ADD.of(read(steps), number(1))));
        answer.add(new Statement.If(
                is(cause, 0), List.of(status(ControlStatus.OK)), List.of(status(ControlStatus.OUTSIDE))));
        Condition finite =
                new Condition.All(eachInput(i -> atMost(Operator.ABS.of(asked.get(i)), number(Double.MAX_VALUE))));
        law.add(new Statement.If(finite, answer, List.of(set(steps, 0), status(ControlStatus.FAILED))));
        law.add(when(automatic, set(inCharge, 1)));
        return law;
    }

    /** Adds the statements that work the terms out. Their values are then in locals, so that states can be overwritten. */
    private List<Expression> list(List<Term> targets, List<Statement> statements) {
        Listing listing = Listing.of(targets, values, terms.names(), names::local);
        statements.addAll(listing.statements());
        List<Expression> results = new ArrayList<>();
        for (Expression value : listing.values()) {
            boolean settled = value instanceof Expression.Literal
                    || (value instanceof Expression.Reference reference
                            && names.locals.contains(reference.identifier()));
            if (!settled) {
                statements.add(set(names.local("value"), value));
            }
            results.add(settled ? value : read(names.locals.get(names.locals.size() - 1)));
        }
        return results;
    }

    /** Declares what holds a variable of the equations from step to step. */
    private String remembered(String name, Term variable) {
        String identifier = names.remembered(name);
        values.put(variable, read(identifier));
        return identifier;
    }

    private GuardCode guard(Variable signal) {
        return new GuardCode(signal, Objects.requireNonNull(guards.get(signal.name())), names);
    }

    private Expression limited(Expression value, int input) {
        return clamp(value, plant.limits().get(input));
    }

    private <T> List<T> eachInput(IntFunction<T> part) {
        return Tabulate.list(inputs.size(), part);
    }

    private static Statement status(ControlStatus status) {
        return set(STATUS.identifier(), List.of(ControlStatus.values()).indexOf(status));
    }
}
