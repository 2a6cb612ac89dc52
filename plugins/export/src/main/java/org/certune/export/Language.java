package org.certune.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.certune.core.NoOptions;
import org.certune.core.Words;
import org.certune.core.export.Condition;
import org.certune.core.export.ControllerCode;
import org.certune.core.export.ControllerCode.Variable;
import org.certune.core.export.Exporter;
import org.certune.core.export.ExporterProvider;
import org.certune.core.export.Expression;
import org.certune.core.export.Expression.Operator;
import org.certune.core.export.Statement;
import org.certune.core.loop.ControlStatus;

/** Prints a {@link ControllerCode} in a language with infix arithmetic, and fills that language's templates. */
abstract class Language implements ExporterProvider<NoOptions>, Exporter {
    private static final String INDENT = "    ";
    private static final int COMMENT_WIDTH = 110;
    private static final Pattern SLOT = Pattern.compile("(?m)(^ +)?\\$\\{(\\w+)}");
    private static final Map<Operator, String> INFIX =
            Map.of(Operator.ADD, " + ", Operator.SUBTRACT, " - ", Operator.MULTIPLY, " * ", Operator.DIVIDE, " / ");

    /**
     * How a language spells statements; each %s is a part.
     *
     * @param self what stands before a variable that lasts
     * @param relations in the order of {@link Condition.Relation}
     */
    record Spelling(
            String self,
            String assignment,
            String opening,
            String otherwise,
            String closing,
            String comment,
            String and,
            String or,
            List<String> relations) {}

    private final String id;
    private final Spelling spelling;

    Language(String id, Spelling spelling) {
        this.id = id;
        this.spelling = spelling;
    }

    abstract String literal(double value);

    /** A format for a call that is not infix, whose parts are the arguments. */
    abstract String function(Operator operator);

    boolean isInfix(Expression.Call call) {
        return INFIX.containsKey(call.operator());
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Exporter create(NoOptions options) {
        return this;
    }

    /** The template of this name with each ${slot} filled; the lines of a filling keep the slot's indentation. */
    static Map.Entry<String, String> fill(String name, Map<String, String> slots) {
        try (InputStream template = Objects.requireNonNull(Language.class.getResourceAsStream(name))) {
            String text = new String(template.readAllBytes(), StandardCharsets.UTF_8);
            return Map.entry(
                    name,
                    SLOT.matcher(text)
                            .replaceAll(slot ->
                                    Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(2)))
                                            .replaceAll("(?m)^(?=.)", Objects.requireNonNullElse(slot.group(1), "")))));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    static <T> String lines(List<T> items, Function<T, String> line) {
        return items.stream().map(line).collect(Collectors.joining("\n"));
    }

    /** The readings and then the actual inputs, in the order that {@link ControllerCode#CAUSE} counts. */
    static List<Variable> given(ControllerCode code) {
        return Stream.concat(code.readings().stream(), code.actuals().stream()).toList();
    }

    /** Every variable that lasts. */
    static List<Variable> lasting(ControllerCode code) {
        return Stream.of(
                        given(code),
                        List.of(ControllerCode.MANUAL),
                        code.inputs(),
                        List.of(ControllerCode.STATUS, ControllerCode.CAUSE),
                        code.memory())
                .flatMap(List::stream)
                .toList();
    }

    /** The statuses as the stream spells them, each in quotes. */
    static String statusWords() {
        return Stream.of(ControlStatus.values())
                .map(status -> '"' + Words.of(status) + '"')
                .collect(Collectors.joining(", "));
    }

    /** Comments on as many lines as it takes. Only printable ASCII is kept, and nothing that opens or ends a comment. */
    String comment(String text) {
        String safe = text.replaceAll("[^ -~]|\\\\", "?").replaceAll("([(/](?=\\*)|\\*(?=[)/])|\\?(?=\\?))", "$1 ");
        return Pattern.compile("\\S.{0," + COMMENT_WIDTH + "}(?= |$)|\\S+")
                .matcher(safe)
                .results()
                .map(line -> spelling.comment.formatted(line.group()))
                .collect(Collectors.joining("\n"));
    }

    /** Sets every variable that lasts to its initial value. */
    String reset(List<Variable> variables) {
        return lines(
                variables,
                variable -> spelling.assignment.formatted(
                        spelling.self + variable.identifier(), literal(variable.initial())));
    }

    String step(ControllerCode code) {
        return String.join("\n", block(code.step(), code));
    }

    private List<String> block(List<Statement> statements, ControllerCode code) {
        List<String> lines = new ArrayList<>();
        for (Statement statement : statements) {
            if (statement instanceof Statement.Assign assign) {
                lines.add(spelling.assignment.formatted(
                        variable(assign.identifier(), code), value(assign.value(), code)));
            } else if (statement instanceof Statement.Comment comment) {
                lines.addAll(comment(comment.text()).lines().toList());
            } else if (statement instanceof Statement.If branch) {
                lines.add(spelling.opening.formatted(condition(branch.condition(), code)));
                block(branch.then(), code).forEach(line -> lines.add(INDENT + line));
                if (!branch.otherwise().isEmpty()) {
                    lines.add(spelling.otherwise);
                    block(branch.otherwise(), code).forEach(line -> lines.add(INDENT + line));
                }
                lines.addAll(spelling.closing.lines().toList());
            }
        }
        return lines;
    }

    private String condition(Condition condition, ControllerCode code) {
        if (condition instanceof Condition.Comparison test) {
            String relation =
                    spelling.relations.get(List.of(Condition.Relation.values()).indexOf(test.relation()));
            return value(test.left(), code) + " " + relation + " " + value(test.right(), code);
        }
        List<Condition> parts =
                condition instanceof Condition.All all ? all.conditions() : ((Condition.Any) condition).conditions();
        return parts.stream()
                .map(part -> (part instanceof Condition.Comparison || parts.size() == 1 ? "%s" : "(%s)")
                        .formatted(condition(part, code)))
                .collect(Collectors.joining(condition instanceof Condition.All ? spelling.and : spelling.or));
    }

    private String value(Expression expression, ControllerCode code) {
        if (expression instanceof Expression.Literal number) {
            return literal(number.value());
        }
        if (expression instanceof Expression.Reference reference) {
            return variable(reference.identifier(), code);
        }
        Expression.Call call = (Expression.Call) expression;
        if (!isInfix(call)) {
            return function(call.operator())
                    .formatted(call.arguments().stream()
                            .map(argument -> value(argument, code))
                            .toArray());
        }
        // Floating-point sums do not associate, so a right operand of the same rank keeps its brackets.
        return operand(call.arguments().get(0), rank(call), code)
                + INFIX.get(call.operator())
                + operand(call.arguments().get(1), rank(call) + 1, code);
    }

    private String operand(Expression operand, int leastRank, ControllerCode code) {
        return (rank(operand) < leastRank ? "(%s)" : "%s").formatted(value(operand, code));
    }

    private int rank(Expression expression) {
        if (expression instanceof Expression.Call call && isInfix(call)) {
            return call.operator() == Operator.ADD || call.operator() == Operator.SUBTRACT ? 0 : 1;
        }
        return 2;
    }

    private String variable(String identifier, ControllerCode code) {
        return (code.locals().contains(identifier) ? "" : spelling.self) + identifier;
    }
}
