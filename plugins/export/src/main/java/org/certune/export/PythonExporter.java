package org.certune.export;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.certune.core.Help;
import org.certune.core.Words;
import org.certune.core.export.ControllerCode;
import org.certune.core.export.ControllerCode.Variable;
import org.certune.core.export.Expression;
import org.certune.core.export.Expression.Operator;

/** Supplies {@code export --to python}. */
@Help("One Python 3 file with no dependency, which speaks the stream of control when it is run.")
public final class PythonExporter extends Language {
    public PythonExporter() {
        super(
                "python",
                new Spelling(
                        "self.",
                        "%s = %s",
                        "if %s:",
                        "else:",
                        "",
                        "# %s",
                        " and ",
                        " or ",
                        List.of("==", "!=", "<", "<=")));
    }

    @Override
    public Map<String, String> files(ControllerCode code) {
        return Map.ofEntries(fill(
                "controller.py",
                Map.of(
                        "heading", lines(code.heading(), this::comment),
                        "readings", lines(code.readings(), PythonExporter::column),
                        "actuals", lines(code.actuals(), PythonExporter::column),
                        "inputs", lines(code.inputs(), PythonExporter::column),
                        "statuses", statusWords(),
                        "reset", reset(lasting(code)),
                        "step", step(code))));
    }

    /** Escapes keep any name a string. */
    private static String column(Variable variable) {
        String name = variable.name()
                .codePoints()
                .mapToObj(point -> Character.toString(point).matches("[\\w .]")
                        ? Character.toString(point)
                        : "\\U%08x".formatted(point))
                .collect(Collectors.joining());
        return "\"" + name + "\": \"" + variable.identifier() + "\",";
    }

    @Override
    String literal(double value) {
        return Double.toString(value).replace("Infinity", "math.inf").replace("NaN", "math.nan");
    }

    /** Python throws on a division by 0. */
    @Override
    boolean isInfix(Expression.Call call) {
        return call.operator() == Operator.DIVIDE
                ? call.arguments().get(1) instanceof Expression.Literal divisor && divisor.value() != 0
                : super.isInfix(call);
    }

    @Override
    String function(Operator operator) {
        String name = Words.of(operator);
        return switch (operator) {
            case DIVIDE, POWER, MIN, MAX, LESS -> "_" + name + "(%s, %s)";
            case CHOOSE -> "_choose(%s, %s, %s)";
            case ABS -> "abs(%s)";
            case LOG, SIGN, FLOOR -> "_" + name + "(%s)";
            default -> "_call(math." + name + ", %s)";
        };
    }
}
