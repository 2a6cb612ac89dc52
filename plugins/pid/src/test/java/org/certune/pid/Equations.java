package org.certune.pid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Plays the PLC: runs the assignments of a description, and knows nothing else of the controller. */
final class Equations {
    private static final Pattern TOKEN = Pattern.compile("\\[[\\w .]+]|[\\d.]+(E[-+]?\\d+)?|\\w+|\\S");

    final Map<String, Double> values = new HashMap<>(Map.of("Infinity", Double.POSITIVE_INFINITY));
    private final List<String> description;
    private final Deque<String> tokens = new ArrayDeque<>();

    Equations(List<String> description) {
        this.description = description;
    }

    void run(String heading) {
        description.stream().filter(line -> line.startsWith(heading)).forEach(line -> {
            TOKEN.matcher(line.substring(line.indexOf(':') + 1))
                    .results()
                    .map(MatchResult::group)
                    .forEach(tokens::add);
            do {
                String name = tokens.pop();
                take("=");
                values.put(name, sum());
            } while (take(";"));
            assertThat(tokens).isEmpty();
        });
    }

    private double sum() {
        double value = product();
        while (true) {
            if (take("+")) {
                value += product();
            } else if (take("-")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    private double product() {
        double value = atom();
        while (true) {
            if (take("*")) {
                value *= atom();
            } else if (take("/")) {
                value /= atom();
            } else {
                return value;
            }
        }
    }

    private double atom() {
        String token = tokens.pop();
        return switch (token) {
            case "-" -> -atom();
            case "(" -> sumUpTo(")");
            case "min" -> call(Math::min);
            case "table" -> table();
            case "max" -> call(Math::max);
            default -> values.containsKey(token) ? values.get(token) : Double.parseDouble(token);
        };
    }

    private double call(DoubleBinaryOperator function) {
        take("(");
        return function.applyAsDouble(sumUpTo(","), sumUpTo(")"));
    }

    /** The first value, plus the part of each segment's rise that the signal has passed. */
    private double table() {
        take("(");
        double signal = sumUpTo(",");
        double at = sumUpTo(",");
        double value = sum();
        double result = value;
        while (take(",")) {
            double nextAt = sumUpTo(",");
            double next = sum();
            result += (next - value) * Math.max(0, Math.min(1, (signal - at) / (nextAt - at)));
            at = nextAt;
            value = next;
        }
        take(")");
        return result;
    }

    private double sumUpTo(String end) {
        double value = sum();
        assertThat(tokens.pop()).isEqualTo(end);
        return value;
    }

    private boolean take(String token) {
        return token.equals(tokens.peek()) && tokens.poll() != null;
    }
}
