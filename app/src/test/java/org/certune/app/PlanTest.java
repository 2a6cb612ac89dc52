package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** {@code plan}, on y' = 0.7y + 0.3u. */
class PlanTest {
    private static final String STUDY = """
            data: {files: [log.csv], outputs: [y], inputs: [u]}
            emulator: {type: linear}
            limits: {u: [-10, 10]}
            scenario: {duration: 15, initial: {y: 0, u: 0}, setpoints: {y: 1.5}}
            controller: {type: pid, measure: y, drive: u, kp: 0.8, ti: 3}
            measures: {tracking: {type: mean-absolute-error, signal: y}}
            guarantee: {epsilon: 0.2, delta: 0.1}
            experiment: {duration: 48, dwell: 6, inputs: {u: [-6, 6]}, outputs: {y: [-4, 4]}}
            """;

    @TempDir
    Path folder;

    /** After a log of steps of this size. */
    private Cli run(String command, String study, double size, Object option) throws IOException {
        RandomGenerator random = new SplittableRandom(1);
        StringBuilder log = new StringBuilder("y,u\n");
        double y = 0;
        double u = 0;
        for (int row = 0; row < 120; row++) {
            u = row % 5 > 0 ? u : random.nextBoolean() ? size : -size;
            log.append(y + 0.01 * random.nextGaussian()).append(',').append(u).append('\n');
            y = 0.7 * y + 0.3 * u;
        }
        Files.writeString(folder.resolve("log.csv"), log);
        return Cli.run(
                command,
                Files.writeString(folder.resolve("study.yaml"), study),
                "--out",
                folder.resolve("out"),
                option);
    }

    private List<Double> planned() throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("out/input.csv"));
        assertThat(lines).hasSize(49).first().isEqualTo("u");
        return lines.stream().skip(1).map(Double::valueOf).toList();
    }

    /** Beyond the log the gain may be twice as large, so the limits leave over twice the room that the scenario needs. */
    @Test
    void aScenarioBeyondTheLogGetsATestThatCoversItWithinTheLimits() throws IOException {
        Cli plan = run("plan", STUDY, 0.3, "--json");

        assertThat(plan.status()).as(plan.err()).isZero();
        JsonNode result = plan.json();
        assertThat(result.at("/outlook/0/certified").asBoolean()).isFalse();
        assertThat(result.at("/outlook/1/certified").asBoolean())
                .as("%s", result.path("outlook"))
                .isTrue();
        assertThat(result.path("worthRunning").asBoolean()).isTrue();
        double y = 0;
        double highest = 0;
        for (double u : planned()) {
            y = 0.7 * y + 0.3 * u;
            highest = Math.max(highest, y);
            assertThat(u).isBetween(-6.0, 6.0);
            assertThat(y).isBetween(-4.0, 4.0);
        }
        assertThat(highest).isGreaterThan(1.4);
        assertThat(folder.resolve("out/report.html"))
                .content()
                .contains("Abort", "beyond the log", "In the rehearsal that was enough")
                .doesNotContain("The scenario needs");
    }

    @Test
    void aTestThatCannotSafelyReachTheSetPointSaysHowFarItGets() throws IOException {
        Cli plan = run("plan", STUDY.replace("y: [-4, 4]", "y: [-1.8, 1.8]"), 0.3, "--seed=0");

        assertThat(plan.status()).as(plan.err()).isZero();
        String[] said = {"The scenario needs y up to", "gets as far as about", "Plan again after it", "unit of time"};
        assertThat(plan.out()).startsWith("Run this").contains(said);
        assertThat(folder.resolve("out/report.html")).content().contains(said);
    }

    @Test
    void anInputThatNeverMovedGetsSmallStepsAndNoPromise() throws IOException {
        Cli plan = run("plan", STUDY, 0, "--seed=0");

        assertThat(plan.status()).as(plan.err()).isZero();
        assertThat(plan.out()).contains("u never moved").doesNotContain("promised");
        assertThat(planned()).startsWith(0.75).contains(-1.5).allMatch(u -> Math.abs(u) <= 1.5);
    }

    @Test
    void aRefusalPointsToIt() throws IOException {
        assertThat(run("certify", STUDY, 0, "--seed=0").out()).contains("Not certified", "certune plan");
    }

    @Test
    void inputsWithNoRoomAreRefused() throws IOException {
        Cli plan = run("plan", STUDY.replace("u: [-6, 6]", "u: [0, 0]"), 0.3, "--json");
        assertThat(plan.status()).isEqualTo(Certune.BAD_INPUT);
        assertThat(plan.err()).contains("experiment.inputs", "no input has room to move");
    }

    @Test
    void aLimitOnASignalThatIsNotThereIsRefused() throws IOException {
        Cli plan = run("plan", STUDY.replace("outputs: {y:", "outputs: {z:"), 0.3, "--json");

        assertThat(plan.status()).isEqualTo(Certune.BAD_INPUT);
        assertThat(plan.err()).contains("experiment.outputs.z", "no output named 'z'");
    }
}
