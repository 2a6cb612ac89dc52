package org.certune.starter;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.certune.core.Numbers;
import tools.jackson.databind.node.StringNode;

/** Writes a log's words and numbers into a study so that they stay what they are. */
final class YamlText {
    /** What YAML refuses, or takes for the end of a line. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]");

    private YamlText() {}

    static String scalar(String text) {
        boolean plain = text.matches("[\\w/][\\w./-]*") && !text.matches("(?i)null|true|false|\\d.*\\D.*|0\\d+");
        return plain
                ? text
                : UNPRINTABLE
                        .matcher(StringNode.valueOf(text).toString())
                        .replaceAll(found ->
                                "\\\\u%04X".formatted((int) found.group().charAt(0)));
    }

    /** Text that cannot end the comment that it stands in. */
    static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }

    static String list(Stream<String> items) {
        return items.collect(Collectors.joining(", ", "[", "]"));
    }

    static String map(Stream<String> entries) {
        return entries.collect(Collectors.joining(", ", "{", "}"));
    }

    /** Two significant digits, for a guess. */
    static String rough(double value) {
        return digits(value, 2);
    }

    static String digits(double value, int significant) {
        return Numbers.exact(Numbers.rounded(value, significant));
    }

    /** To a hundredth of {@code range} or better. */
    static String within(double value, double range) {
        int decimals = range > 0 ? 2 - (int) Math.floor(Math.log10(range)) : 3;
        return Numbers.exact(BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .doubleValue());
    }
}
