package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.certune.app.Damage.damage;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Damaged studies, logs, formulas and streams end in a result or in one plain refusal. {@code -Dcertune.fuzz=N} runs N times as
 * many; the timeout is there only to turn a hang into a failure.
 */
@Timeout(value = 900, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
    private static final int EFFORT = Integer.getInteger("certune.fuzz", 1);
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
    private static final String LINEAR = STUDY.formatted("y").replace("{lags: 1}", "{type: linear, lags: 1}");
    private static final String EXPERIMENT =
            "experiment: {duration: 24, dwell: 3, inputs: {u: [-1, 1]}, outputs: {y: [-2, 2]}}";
    private static final String MODEL = """
            model:
              parameters: {a: 0.5, b: 0.5}
              inputs: [u]
              states: {x: {initial: 0, next: a * x + b * u, noiseSd: 0.01}}
              outputs: {y: {value: x, noiseSd: 0.01}}
            data: {files: [log.csv], time: t, inputs: [u], outputs: [y]}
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
        fuzz(100, random -> run("certify", damage(STUDY.formatted(FORMULA), random), LOG, random));
    }

    @Test
    void logs() throws IOException {
        fuzz(20, random -> run("certify", STUDY.formatted(FORMULA), damage(LOG, random), random));
    }

    @Test
    void formulas() throws IOException {
        fuzz(
                40,
                random -> run("certify", STUDY.formatted(damage(FORMULA, random).replace("'", "''")), LOG, random));
    }

    @Test
    void estimates() throws IOException {
        fuzz(
                20,
                random -> random.nextBoolean()
                        ? run("estimate", damage(MODEL, random), LOG, random)
                        : run("estimate", MODEL, damage(LOG, random), random));
    }

    @Test
    void experiments() throws IOException {
        fuzz(8, random -> run("plan", LINEAR + damage(EXPERIMENT, random), LOG, random));
    }

    @Test
    void laterLogs() throws IOException {
        Path result = certified();
        fuzz(10, random -> {
            Path later = Files.writeString(folder.resolve("later.csv"), damage(LOG, random));
            return Cli.run("check", result, later, "--out", folder.resolve("check"), "--threads", 1);
        });
    }

    @Test
    void streams() throws IOException {
        Path result = certified();
        fuzz(20, random -> Cli.piped(damage("y,y.setpoint\n0.1,0.4\n0.2,0.4\n", random), "control", result));
    }

    private Path certified() throws IOException {
        assertThat(run("certify", LINEAR, LOG, new SplittableRandom(0)).status())
                .isZero();
        return folder.resolve("result");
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

    @Test
    void plansAndChecksHaveLimitsToo() throws IOException {
        String endless = LINEAR + EXPERIMENT.replace("24", "20001");
        assertThat(run("plan", endless, LOG, new SplittableRandom(0)).err()).contains("20000");

        List<Object> line = new ArrayList<>(List.of("check", certified(), "--out", folder.resolve("check")));
        line.addAll(Collections.nCopies(1001, folder.resolve("log.csv")));
        assertThat(Cli.run(line.toArray()).err()).contains("the limit is 1000");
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

    /** Writes a study and its log, and runs a command on them. */
    private Cli run(String command, String study, String log, RandomGenerator random) throws IOException {
        // Now and then a letter outside ASCII makes the log invalid as UTF-8.
        Files.write(
                folder.resolve("log.csv"),
                log.getBytes(random.nextInt(4) == 0 ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8));
        Path file = Files.writeString(folder.resolve("study.yaml"), study);
        return Cli.run(command, file, "--out", folder.resolve("result"), "--threads", 1);
    }

    private interface Round {
        Cli run(RandomGenerator random) throws IOException;
    }

    private void fuzz(int rounds, Round each) throws IOException {
        Set<Integer> statuses = new HashSet<>();
        List<String> faults = new ArrayList<>();
        for (int round = 0; round < rounds * EFFORT; round++) {
            Cli run = each.run(new SplittableRandom(round));
            statuses.add(run.status());
            if (!Set.of(0, 2, 3).contains(run.status()) || run.err().matches("(?s).*(\tat |Exception).*")) {
                faults.add("round " + round + ": " + run.err() + Files.readString(folder.resolve("study.yaml")));
            }
        }
        assertThat(faults).isEmpty();
        assertThat(statuses)
                .as("some inputs get through the readers, and some do not")
                .contains(0, 2);
    }
}
