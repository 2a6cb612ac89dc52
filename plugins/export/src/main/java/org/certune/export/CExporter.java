package org.certune.export;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.certune.core.Help;
import org.certune.core.Words;
import org.certune.core.export.ControllerCode;
import org.certune.core.export.ControllerCode.Variable;
import org.certune.core.export.Expression.Operator;

/** Supplies {@code export --to c}. */
@Help("C99 that allocates nothing and needs only libm, with a main that speaks the stream of control.")
public final class CExporter extends Language {
    public CExporter() {
        super(
                "c",
                new Spelling(
                        "c->",
                        "%s = %s;",
                        "if (%s) {",
                        "} else {",
                        "}",
                        "/* %s */",
                        " && ",
                        " || ",
                        List.of("==", "!=", "<", "<=")));
    }

    @Override
    public Map<String, String> files(ControllerCode code) {
        Map<String, String> slots = Map.of(
                "heading", lines(code.heading(), this::comment),
                "fields",
                        lines(
                                lasting(code),
                                variable -> "double " + variable.identifier() + "; " + comment(variable.name())),
                "reset", reset(lasting(code)),
                "locals", lines(code.locals(), local -> "double " + local + ";"),
                "step", step(code),
                "given", lines(given(code), CExporter::column),
                "readings", String.valueOf(code.readings().size()),
                "inputs", lines(code.inputs(), CExporter::column),
                "statuses", statusWords());
        return Map.ofEntries(fill("controller.h", slots), fill("controller.c", slots), fill("main.c", slots));
    }

    /** Octal escapes keep any name a string. */
    private static String column(Variable variable) {
        StringBuilder name = new StringBuilder();
        for (byte unit : variable.name().getBytes(StandardCharsets.UTF_8)) {
            String character = Character.toString(unit & 0xff);
            name.append(character.matches("[\\w .]") ? character : "\\%03o".formatted(unit & 0xff));
        }
        return "{\"" + name + "\", &block." + variable.identifier() + "},";
    }

    @Override
    String literal(double value) {
        return Double.toString(value).replace("Infinity", "INFINITY").replace("NaN", "NAN");
    }

    @Override
    String function(Operator operator) {
        String name = Words.of(operator);
        return switch (operator) {
            case POWER -> "pow(%s, %s)";
            case MIN -> "least(%s, %s)";
            case MAX -> "greatest(%s, %s)";
            case LESS -> "less(%s, %s)";
            case CHOOSE -> "choose(%s, %s, %s)";
            case ABS -> "fabs(%s)";
            default -> name + "(%s)";
        };
    }
}
