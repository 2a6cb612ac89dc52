package org.certune.app;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Random harm to a text. */
final class Damage {
    private static final Pattern TOKEN = Pattern.compile("[\\w.-]+|[^ ]");
    private static final String[] NUMBERS =
            "0 -1 -0 0.5 3 1e-320 1e-9 1e9 1e308 -1e308 1e999 2147483648 NaN .inf".split(" ");
    private static final String[] OTHERS = {
        "",
        "y",
        "u",
        "null",
        "true",
        "[]",
        "{}",
        "[1, 0]",
        "[[]]",
        "{tune: [0, 1]}",
        "{choose: []}",
        "{uniform: [1, 1]}",
        "&a [*a]",
        "*a",
        "!!binary x",
        "<<: ",
        "? ",
        "---\n",
        ":",
        ",",
        ";",
        "\t",
        "\n",
        "\r",
        "\"",
        "'",
        "#",
        "(",
        ")",
        "^",
        "/ 0",
        "sqrt(",
        "\0",
        "\ufeff",
        "\u00e9",
        "2024-02-30T25:61",
        "[".repeat(5000),
        "(".repeat(500),
        "-".repeat(3000),
        "9".repeat(5000)
    };

    private Damage() {}

    /** Replaces, repeats or cuts at a token or two. A number mostly stays a number, so as to get past the syntax. */
    static String damage(String text, RandomGenerator random) {
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        boolean numeric = random.nextBoolean();
        List<MatchResult> numbers = tokens.stream()
                .filter(token -> token.group().matches("-?\\d.*"))
                .toList();
        List<MatchResult> choice = numeric ? numbers : tokens;
        if (choice.isEmpty()) {
            return text;
        }
        MatchResult token = choice.get(random.nextInt(choice.size()));
        String before = text.substring(0, token.start());
        String after = text.substring(token.end());
        String damaged = switch (random.nextInt(12)) {
            case 0 -> before;
            case 1 -> before + token.group().repeat(2) + after;
            case 2 -> before + tokens.get(random.nextInt(tokens.size())).group() + after;
            default -> {
                String[] words = numeric ? NUMBERS : OTHERS;
                yield before + words[random.nextInt(words.length)] + after;
            }
        };
        return random.nextInt(4) == 0 ? damage(damaged, random) : damaged;
    }
}
