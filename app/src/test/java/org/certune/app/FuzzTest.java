package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Damaged studies, logs and formulas end in a result or in one plain refusal. {@code -Dcertune.fuzz=N} runs N times as
 * many; the timeout is there only to turn a hang into a failure.
 */
@Timeout(value = 900, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
    private static final int EFFORT = Integer.getInteger("certune.fuzz", 1);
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

    private static final String FORMULA = "max(abs(y - 0.4), 0.1) ^ 2 + sqrt(1 + u * u) / exp(-y)";
    private static final String STUDY = """
            data: {files: [log.csv], time: t, outputs: [y], inputs: [u]}
            emulator: {lags: 1}
            limits: {u: [-1, 1]}
            scenario:
              duration: 8
              initial: {y: {uniform: [-0.1, 0.1]}}
              setpoints: {y: {schedule: [[0, 0.4], [4, 0]]}}
              actuators: {u: {gain: 1, deadTime: 0}}
            controller: {type: pid, measure: y, drive: u, kp: 0.5, ti: 5}
            measures:
              high: {type: peak, signal: y, atMost: 0.9}
              cost: {type: formula, value: '%s'}
            guarantee: {epsilon: 0.5, delta: 0.2}
            """;
    private static final String LOG = log();

    @TempDir
    Path folder;

    private static String log() {
        List<String> lines = FirstOrderLog.text("y,u").lines().toList();
        return IntStream.rangeClosed(0, 60)
                .mapToObj(row -> (row == 0 ? "t" : String.valueOf(row)) + "," + lines.get(row) + "\n")
                .collect(Collectors.joining());
    }

    @Test
    void studies() throws IOException {
        fuzz(100, random -> List.of(damage(STUDY.formatted(FORMULA), random), LOG));
    }

    @Test
    void logs() throws IOException {
        fuzz(20, random -> List.of(STUDY.formatted(FORMULA), damage(LOG, random)));
    }

    @Test
    void formulas() throws IOException {
        fuzz(40, random -> List.of(STUDY.formatted(damage(FORMULA, random).replace("'", "''")), LOG));
    }

    @Test
    void pastALimitTheRefusalNamesIt() throws IOException {
        String study = STUDY.formatted(FORMULA);
        Files.writeString(folder.resolve("log.csv"), LOG);
        refuses(study + "#".repeat(2_000_000), 100, "limit of 2000000 bytes");
        refuses(study + "search: " + "[".repeat(40) + "]".repeat(40), 100, "limit of 32 levels");
        refuses(study.replace("duration: 8", "duration: 100001"), 100, "limit of 100000");
        refuses(study, 10_000_001, "limit of 10000000");
        refuses(withMeasures(study, 99), 100, "limit of 100");
        refuses(withMeasures(study, 4), 10_000_000, "limit of 50000000");
        refuses(STUDY.formatted("y + ".repeat(1000) + "y"), 100, "4000 characters");
        refuses(STUDY.formatted("(".repeat(65) + "y" + ")".repeat(65)), 100, "nest 64 deep");
    }

    private static String withMeasures(String study, int more) {
        String added = IntStream.range(0, more)
                .mapToObj(m -> "  m" + m + ": {type: peak, signal: y}\n")
                .collect(Collectors.joining());
        return study.replace("measures:\n", "measures:\n" + added);
    }

    private void refuses(String text, int scenarios, String limit) throws IOException {
        Path study = Files.writeString(folder.resolve("study.yaml"), text);
        Cli run = Cli.run("certify", study, "--scenarios", scenarios, "--out", folder.resolve("result"));
        assertThat(run.err()).contains(limit);
        assertThat(run.status()).isEqualTo(2);
    }

    /** Each round gives the text of a study and of its log. */
    private void fuzz(int rounds, Function<RandomGenerator, List<String>> files) throws IOException {
        Set<Integer> statuses = new HashSet<>();
        List<String> faults = new ArrayList<>();
        for (int round = 0; round < rounds * EFFORT; round++) {
            List<String> texts = files.apply(new SplittableRandom(round));
            Path study = Files.writeString(folder.resolve("study.yaml"), texts.get(0));
            // In every fourth round a letter outside ASCII makes the log invalid as UTF-8.
            Files.write(
                    folder.resolve("log.csv"),
                    texts.get(1).getBytes(round % 4 == 0 ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8));
            Cli run = Cli.run("certify", study, "--out", folder.resolve("result"), "--threads", 1);
            statuses.add(run.status());
            if (!Set.of(0, 2, 3).contains(run.status()) || run.err().matches("(?s).*(\tat |Exception).*")) {
                faults.add("round " + round + ": " + run.err() + texts.get(0));
            }
        }
        assertThat(faults).isEmpty();
        assertThat(statuses)
                .as("some inputs get through the readers, and some do not")
                .contains(0, 2);
    }

    /** Replaces, repeats or cuts at a token or two. A number mostly stays a number, so as to get past the syntax. */
    private static String damage(String text, RandomGenerator random) {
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
