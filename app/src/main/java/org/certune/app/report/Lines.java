package org.certune.app.report;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Named values as text, in their own order. */
public final class Lines {
    private Lines() {}

    /** A line, or a table's row, for each name. */
    static <V, T> List<T> each(Map<String, V> values, BiFunction<String, V, T> line) {
        return values.entrySet().stream()
                .map(entry -> line.apply(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** As in "kp = 2, ti = 40". */
    public static <V> String assigned(Map<String, V> values, Function<? super V, String> text) {
        return String.join(", ", each(values, (name, value) -> name + " = " + text.apply(value)));
    }
}
