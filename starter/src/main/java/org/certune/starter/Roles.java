package org.certune.starter;

import static org.certune.numerics.Significance.LIKELIHOOD_RATIO;
import static org.certune.starter.Behaviour.influence;
import static org.certune.starter.Naming.isNamedInput;
import static org.certune.starter.Naming.isTagged;
import static org.certune.starter.Naming.ownPartner;
import static org.certune.starter.Naming.partner;
import static org.certune.starter.Vocabulary.OUTPUT;
import static org.certune.starter.Vocabulary.SENSOR;
import static org.certune.starter.Vocabulary.SETPOINT;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.logs.ColumnProfile;
import org.certune.logs.Mode;

/**
 * What each signal of a log is. The evidence is taken in this order: the user's word, a PID law that ties three
 * columns together, headings that the values do not contradict, and the values alone. Where none settles it, the user
 * is asked.
 *
 * @param outputs the first is controlled, by the first of the inputs
 * @param setpoint of the first output
 * @param mode of the first input
 */
record Roles(
        List<ColumnProfile> outputs,
        List<ColumnProfile> inputs,
        List<ColumnProfile> disturbances,
        Optional<ColumnProfile> setpoint,
        Optional<Mode> mode) {
    /** More loops than this are a plant's whole historian. */
    private static final int MOST_LOOPS = 3;
    /** Past this many columns, their values are not compared in pairs and threes. */
    private static final int MOST_COMPARED = 12;

    static Roles of(List<ColumnProfile> columns, RoleHints hints) {
        List<ColumnProfile> numbers = where(columns, column -> column.kind() == ColumnProfile.CellKind.NUMBERS);
        List<ColumnProfile> outputs = RoleHints.find(hints.outputs(), numbers);
        List<ColumnProfile> inputs = RoleHints.find(hints.inputs(), numbers);
        List<ColumnProfile> disturbances = RoleHints.find(hints.disturbances(), numbers);
        List<ColumnProfile> given =
                Stream.of(outputs, inputs, disturbances).flatMap(List::stream).toList();
        InputException.require(given.stream().distinct().count() == given.size(), "a column is given two roles");
        List<ColumnProfile> signals = where(numbers, column -> given.contains(column) || isSignal(column));
        if (signals.size() < 2) {
            throw new InputException("a log needs a column of numbers for an output and another for an input; this has "
                    + (signals.isEmpty() ? "neither" : "only " + RoleHints.listed(signals)));
        }
        Optional<FeedbackLoop> loop = numbers.size() > MOST_COMPARED
                ? Optional.empty()
                : FeedbackLoop.find(numbers, outputs, inputs).filter(own -> fitsHeadings(own, signals));
        List<ColumnProfile> open = where(
                signals,
                column -> !given.contains(column)
                        && loop.filter(own -> own.setpoint().equals(column)).isEmpty());
        if (inputs.isEmpty()) {
            inputs = loop.map(own -> List.of(own.input())).orElse(List.of());
            inputs = inputs.isEmpty() ? inputs(open, outputs, signals) : inputs;
        }
        List<ColumnProfile> driven = inputs;
        List<ColumnProfile> measured =
                where(open, column -> !driven.contains(column) && !isNamedInput(column, signals));
        if (outputs.isEmpty()) {
            outputs = loop.map(own -> List.of(own.output())).orElse(List.of());
            outputs = outputs.isEmpty() ? outputs(measured, inputs, numbers, signals) : outputs;
        }
        ColumnProfile output = outputs.get(0);
        List<ColumnProfile> controlled = outputs;
        if (hints.inputs().isEmpty() && inputs.size() > 1) {
            inputs = drivenFirst(output, inputs, signals);
        }
        if (disturbances.isEmpty()) {
            disturbances = disturbances(where(measured, column -> !controlled.contains(column)), output, inputs.get(0));
        }
        Optional<ColumnProfile> setpoint = loop.map(FeedbackLoop::setpoint)
                .or(() -> ownPartner(
                        output, where(numbers, column -> SETPOINT.names(column) && !given.contains(column))));
        if (loop.isEmpty() && given.isEmpty()) {
            requireConsistent(output, inputs.get(0), setpoint, signals);
        }
        return new Roles(outputs, inputs, disturbances, setpoint, LoopModes.find(columns, inputs.get(0)));
    }

    /** The outputs, the inputs, then the disturbances. */
    List<ColumnProfile> signals() {
        return Stream.of(outputs, inputs, disturbances).flatMap(List::stream).toList();
    }

    static boolean isSignal(ColumnProfile column) {
        return !column.heading().matches("(?i)[pid]|e")
                && Stream.of(SETPOINT, Vocabulary.MODE, Vocabulary.CONTROLLER_TERM)
                        .noneMatch(words -> words.names(column));
    }

    /** A law that leaves out every column that is called an input is more likely a chance fit. */
    private static boolean fitsHeadings(FeedbackLoop loop, List<ColumnProfile> signals) {
        List<ColumnProfile> named = where(signals, column -> isNamedInput(column, signals) && Behaviour.moves(column));
        return named.isEmpty() || named.contains(loop.input()) || named.equals(List.of(loop.output()));
    }

    private static List<ColumnProfile> inputs(
            List<ColumnProfile> open, List<ColumnProfile> outputs, List<ColumnProfile> signals) {
        List<ColumnProfile> named = preferring(where(open, column -> isNamedInput(column, signals)), Behaviour::moves);
        if (named.size() > MOST_LOOPS) {
            return List.of(outputs.stream()
                    .findFirst()
                    .flatMap(output -> partner(output, named))
                    .orElseThrow(() -> question("input", named, signals)));
        }
        if (!named.isEmpty() && named.size() < open.size() + outputs.size()) {
            return where(
                    named,
                    column -> named.subList(0, named.indexOf(column)).stream()
                            .noneMatch(earlier -> Behaviour.isCopy(earlier, column)));
        }
        List<ColumnProfile> moving = where(open, Behaviour::moves);
        List<ColumnProfile> pool =
                Stream.concat(moving.stream(), outputs.stream()).toList();
        List<ColumnProfile> leading = where(
                moving,
                column -> pool.size() <= MOST_COMPARED
                        && pool.stream().anyMatch(other -> !other.equals(column) && drives(column, other))
                        && pool.stream().noneMatch(other -> !other.equals(column) && drives(other, column)));
        List<ColumnProfile> unnamed = where(moving, column -> !OUTPUT.names(column) && !SENSOR.names(column));
        List<ColumnProfile> found = !leading.isEmpty()
                ? preferring(leading, Behaviour::isStepped)
                : pool.size() == 2 ? (outputs.isEmpty() ? unnamed : moving) : List.of();
        if (found.size() != 1) {
            throw question("input", found.isEmpty() ? open : found, signals);
        }
        return found;
    }

    /** Whether the values alone show that {@code cause} moves {@code effect}, and not the other way round. */
    private static boolean drives(ColumnProfile cause, ColumnProfile effect) {
        double forward = influence(cause, effect);
        double backward = influence(effect, cause);
        if (Behaviour.isStepped(cause) && !Behaviour.isStepped(effect)) {
            return forward > Math.max(LIKELIHOOD_RATIO / 2, backward);
        }
        return forward > Math.max(LIKELIHOOD_RATIO, 4 * backward)
                && Behaviour.roughness(cause) > Behaviour.roughness(effect);
    }

    /** For several inputs, the output that shares a name with each; for one, the one output that answers it. */
    private static List<ColumnProfile> outputs(
            List<ColumnProfile> measured,
            List<ColumnProfile> inputs,
            List<ColumnProfile> numbers,
            List<ColumnProfile> signals) {
        List<ColumnProfile> moving =
                preferring(preferring(measured, Behaviour::moves), column -> !Vocabulary.DISTURBANCE.names(column));
        List<ColumnProfile> named = preferring(moving, OUTPUT::names);
        if (named.size() == 1) {
            return named;
        }
        List<ColumnProfile> paired = inputs.stream()
                .flatMap(input -> partner(input, named).stream())
                .distinct()
                .toList();
        if (paired.size() == inputs.size()
                && paired.size() <= MOST_LOOPS
                && (inputs.size() > 1 || isTagged(inputs.get(0), paired.get(0)))) {
            return paired;
        }
        List<ColumnProfile> direct = where(
                named,
                column -> named.size() <= MOST_COMPARED
                        && inputs.stream().anyMatch(input -> influence(input, column) > LIKELIHOOD_RATIO));
        // What answers through another output, or is numbered like it, may as well be the one to control.
        List<ColumnProfile> answering = where(
                named,
                column -> direct.stream()
                        .anyMatch(other -> other.equals(column)
                                || influence(other, column) > LIKELIHOOD_RATIO
                                || other.heading()
                                        .replaceAll("\\d", "")
                                        .equals(column.heading().replaceAll("\\d", ""))));
        List<ColumnProfile> targeted = where(numbers, SETPOINT::names).stream()
                .flatMap(setpoint -> partner(setpoint, named).stream())
                .distinct()
                .toList();
        List<ColumnProfile> found = targeted.size() == 1 ? targeted : answering;
        if (found.size() != 1 || inputs.size() > 1) {
            throw question("output", found.size() > 1 ? found : named, signals);
        }
        return found;
    }

    private static List<ColumnProfile> drivenFirst(
            ColumnProfile output, List<ColumnProfile> inputs, List<ColumnProfile> signals) {
        ColumnProfile driven = partner(output, inputs).orElseThrow(() -> question("input", inputs, signals));
        return Stream.concat(Stream.of(driven), inputs.stream()).distinct().toList();
    }

    /** What helps to predict the output beyond what the input does, and answers neither of them. */
    private static List<ColumnProfile> disturbances(
            List<ColumnProfile> others, ColumnProfile output, ColumnProfile input) {
        List<ColumnProfile> found = where(
                others,
                column -> others.size() <= MOST_COMPARED
                        && influence(column, output, input) > LIKELIHOOD_RATIO
                        && !Behaviour.isLike(column, input)
                        && Math.max(influence(input, column), influence(output, column)) < LIKELIHOOD_RATIO);
        return found.size() <= MOST_LOOPS ? found : List.of();
    }

    /** Asks where the values contradict the roles. In one common PID library "Input" is the measurement, for one. */
    private static void requireConsistent(
            ColumnProfile output, ColumnProfile input, Optional<ColumnProfile> setpoint, List<ColumnProfile> signals) {
        boolean inputTracks = input.heading().matches("(?i).*input.*")
                && setpoint.filter(target -> Behaviour.distance(input, target) < Behaviour.distance(output, target) / 2)
                        .isPresent();
        if (inputTracks || (Behaviour.isStepped(output) && drives(output, input))) {
            throw question("output", List.of(output, input), signals);
        }
        if (!isNamedInput(input, signals)
                && Behaviour.holds(input)
                && Behaviour.distance(input, output) < Behaviour.range(output) / 4) {
            throw new InputException(RoleHints.listed(List.of(output)) + " follows " + RoleHints.listed(List.of(input))
                    + " as it would a set point. The columns are " + RoleHints.listed(signals)
                    + "; say which a controller moves and which it controls, with --input COLUMN and --output COLUMN");
        }
        boolean outdone = signals.size() <= MOST_COMPARED
                && Behaviour.moves(input)
                && influence(input, output) < LIKELIHOOD_RATIO / 2
                && signals.stream().anyMatch(other -> Behaviour.isStepped(other) && drives(other, output));
        if (outdone) {
            throw question("input", where(signals, column -> !column.equals(output)), signals);
        }
    }

    private static InputException question(String role, List<ColumnProfile> candidates, List<ColumnProfile> signals) {
        return new InputException("the log does not show which column is the "
                + (role.equals("input") ? "input (what a controller moves)" : "output (what it controls)")
                + ". The candidates are " + RoleHints.listed(candidates.isEmpty() ? signals : candidates)
                + ". Say which, with --output COLUMN and --input COLUMN");
    }

    private static List<ColumnProfile> where(List<ColumnProfile> columns, Predicate<ColumnProfile> wanted) {
        return columns.stream().filter(wanted).toList();
    }

    private static List<ColumnProfile> preferring(List<ColumnProfile> columns, Predicate<ColumnProfile> wanted) {
        List<ColumnProfile> preferred = where(columns, wanted);
        return preferred.isEmpty() ? columns : preferred;
    }
}
