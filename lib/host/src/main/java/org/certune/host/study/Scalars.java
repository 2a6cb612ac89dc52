package org.certune.host.study;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Words;

/** Reads a word as the type that an option wants. */
final class Scalars {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,400}(\\.\\d{0,400})?|\\.\\d{1,400})([eE][-+]?\\d{1,3})?");
    private static final Pattern INFINITY = Pattern.compile("(?i)[-+]?\\.?inf(inity)?");

    private Scalars() {}

    /** What a value of this type is called in messages, or empty where the type is not a scalar. */
    static Optional<String> kind(Class<?> type) {
        if (type.isEnum()) {
            return Optional.of("one of " + String.join(", ", constants(type).keySet()));
        }
        return Optional.ofNullable(
                switch (type.getSimpleName().toLowerCase(Locale.ROOT)) {
                    case "double" -> "a number";
                    case "int", "integer", "long" -> "a whole number";
                    case "boolean" -> "true or false";
                    case "string" -> "a name or text";
                    default -> null;
                });
    }

    static Object read(String text, Class<?> type) {
        Optional<?> value = type.isEnum()
                ? Optional.ofNullable(constants(type).get(text.toLowerCase(Locale.ROOT)))
                : switch (type.getSimpleName().toLowerCase(Locale.ROOT)) {
                    case "double" -> number(text);
                    case "int", "integer" -> whole(text, Integer.MAX_VALUE).map(Long::intValue);
                    case "long" -> whole(text, Long.MAX_VALUE);
                    case "boolean" -> truth(text);
                    default -> Optional.of(text);
                };
        return value.orElseThrow(() -> new InputException(
                "expected " + kind(type).orElseThrow() + ", but found '" + text + "'" + hint(text, type)));
    }

    /** A number or a boolean where the text is one. */
    static Object guess(String text) {
        if (text.equals("true") || text.equals("false")) {
            return Boolean.valueOf(text);
        }
        return Stream.of(
                        whole(text, Integer.MAX_VALUE).map(Long::intValue),
                        number(text).filter(Double::isFinite))
                .<Object>flatMap(Optional::stream)
                .findFirst()
                .orElse(text);
    }

    static Map<String, Object> constants(Class<?> type) {
        Map<String, Object> constants = new LinkedHashMap<>();
        for (Object constant : type.getEnumConstants()) {
            constants.put(Words.of((Enum<?>) constant), constant);
        }
        return constants;
    }

    private static String hint(String text, Class<?> type) {
        if (type.isEnum()) {
            return Spelling.nearest(text, constants(type).keySet())
                    .map(near -> "; did you mean '" + near + "'?")
                    .orElse("");
        }
        return text.contains(",") && number(text.replace(',', '.')).isPresent()
                ? "; use a decimal point and no other marks"
                : "";
    }

    private static Optional<Double> number(String text) {
        if (INFINITY.matcher(text).matches()) {
            return Optional.of(text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
        }
        return Optional.of(text).filter(NUMBER.asMatchPredicate()).map(Double::valueOf);
    }

    private static Optional<Long> whole(String text, long largest) {
        return Optional.of(text)
                .filter(NUMBER.asMatchPredicate())
                .map(BigDecimal::new)
                .filter(number -> number.stripTrailingZeros().scale() <= 0
                        && number.abs().compareTo(BigDecimal.valueOf(largest)) <= 0)
                .map(BigDecimal::longValue);
    }

    private static Optional<Boolean> truth(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> Optional.of(true);
            case "false", "no", "off" -> Optional.of(false);
            default -> Optional.empty();
        };
    }
}
