package org.certune.export;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.export.ControllerCode;
import org.certune.core.export.ControllerCode.Variable;
import org.certune.core.export.Expression.Operator;

/** Supplies {@code export --to st}. */
@Help("An IEC 61131-3 function block in Structured Text, in LREAL and with standard functions only.")
public final class StructuredTextExporter extends Language {
    /** The language cannot write an infinity. */
    private static final double LARGEST = 1e300;

    public StructuredTextExporter() {
        super(
                "st",
                new Spelling(
                        "",
                        "%s := %s;",
                        "IF %s THEN",
                        "ELSE",
                        "END_IF;",
                        "(* %s *)",
                        " AND ",
                        " OR ",
                        List.of("=", "<>", "<", "<=")));
    }

    @Override
    public Map<String, String> files(ControllerCode code) {
        List<Variable> own =
                Stream.concat(code.inputs().stream(), code.memory().stream()).toList();
        return Map.ofEntries(fill(
                "controller.st",
                Map.of(
                        "heading", lines(code.heading(), this::comment),
                        "given", lines(given(code), this::declaration),
                        "inputs", lines(code.inputs(), this::declaration),
                        "memory", lines(code.memory(), this::declaration),
                        "locals", lines(code.locals(), local -> local + " : LREAL;"),
                        "reset", reset(own),
                        "step", step(code))));
    }

    private String declaration(Variable variable) {
        return variable.identifier() + " : LREAL := " + literal(variable.initial()) + "; " + comment(variable.name());
    }

    /** A literal is typed, since some compilers round one that is not to REAL. */
    @Override
    String literal(double value) {
        InputException.require(!Double.isNaN(value), "a formula has a constant part that is undefined, such as 0 / 0");
        return "LREAL#" + Math.max(-LARGEST, Math.min(LARGEST, value));
    }

    @Override
    String function(Operator operator) {
        return switch (operator) {
            case POWER -> "EXPT(%s, %s)";
            case MIN, MAX -> operator + "(%s, %s)";
            case LESS -> "SEL(%s < %s, LREAL#0.0, LREAL#1.0)";
            case CHOOSE -> "SEL(%1$s <> LREAL#0.0, %3$s, %2$s)";
            case LOG -> "LN(%s)";
            case SIGN -> "SEL(%1$s > LREAL#0.0, SEL(%1$s < LREAL#0.0, LREAL#0.0, LREAL#-1.0), LREAL#1.0)";
            // The conversion rounds to the nearest whole number.
            case FLOOR ->
                "(LINT_TO_LREAL(LREAL_TO_LINT(%1$s)) - SEL(LINT_TO_LREAL(LREAL_TO_LINT(%1$s)) > %1$s, LREAL#0.0, LREAL#1.0))";
            case TANH -> "(LREAL#1.0 - LREAL#2.0 / (EXP(LREAL#2.0 * MIN(%s, LREAL#20.0)) + LREAL#1.0))";
            default -> operator + "(%s)";
        };
    }
}
