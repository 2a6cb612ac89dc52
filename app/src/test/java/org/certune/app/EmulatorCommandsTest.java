package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** {@code init}, {@code fit} and {@code simulate}, on a log of y' = 0.8 y − 0.4 u + 10 with sensor noise. */
class EmulatorCommandsTest {
    private static final double NOISE = 0.05;

    @TempDir
    static Path folder;

    private static Path study;

    @BeforeAll
    static void writeStarter() throws IOException {
        Files.writeString(folder.resolve("test.csv"), log(2));
        Path log = Files.writeString(folder.resolve("rig: #1.csv"), log(1));
        study = folder.resolve("studies").resolve("rig.yaml");
        Cli init = Cli.run("init", log, "--out", study);
        assertThat(init.status()).as(init.err()).isZero();
    }

    private static String log(long seed) {
        var random = new SplittableRandom(seed);
        StringBuilder text = new StringBuilder("Time [s];Level (cm);Valve (%)\n");
        double y = 40;
        int u = 5;
        for (int row = 0; row < 160; row++) {
            u = row % 6 == 5 ? random.nextInt(11) : u;
            text.append(String.format(Locale.GERMANY, "%d;%.3f;%d%n", 2 * row, y + NOISE * random.nextGaussian(), u));
            y = next(y, u);
        }
        return text.toString();
    }

    private static double next(double y, double u) {
        return 0.8 * y - 0.4 * u + 10;
    }

    private static Cli simulate(String input) throws IOException {
        return Cli.run(
                "simulate",
                study,
                "--out",
                folder.resolve("out"),
                "--input",
                Files.writeString(folder.resolve("plan.csv"), input));
    }

    @Test
    void theStarterStudyIsCertifiedAsWritten() throws IOException {
        assertThat(Files.readString(study))
                .contains("\"../rig: #1.csv\"", "outputs: {Level: \"Level (cm)\"}")
                .containsPattern("gain -(1.9|2|2.1),");
        Cli run = Cli.run("certify", study, "--out", folder.resolve("out"), "--set", "kp=-0.3", "--set", "ti=10");
        assertThat(run.status()).as(run.out() + run.err()).isZero();
        assertThat(simulate("Level,Valve\n40,5\n,5\n").status()).isZero();
        assertThat(Cli.piped("Level,Level.setpoint\n40,40\n", "control", folder.resolve("out"))
                        .status())
                .isZero();
    }

    @Test
    void initOverwritesNothingAndNeedsTwoSignals() throws IOException {
        assertThat(Cli.run("init", folder.resolve("test.csv"), "--out", study).err())
                .contains("is already there");
        Cli run = Cli.run("init", Files.writeString(folder.resolve("thin.csv"), "time,y\n0,1\n1,2\n2,4\n"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("thin.csv", "only 'y'");
    }

    @Test
    void initMarksWhatItCannotRead() throws IOException {
        Path log = Files.writeString(
                folder.resolve("dated.csv"),
                "at,y,u\n01/02/2024 23:59,1,0\n02/02/2024 00:00,2,1\n02/02/2024 00:01,4,0\n");
        assertThat(Cli.run("init", log).out()).containsPattern("# EDIT: .*data.dateOrder");
    }

    @Test
    void fitReportsHeldOutErrorsNearTheNoise() throws IOException {
        Cli blocks = Cli.run("fit", study, "--out", folder.resolve("out"));
        assertThat(blocks.out()).contains("held-out blocks", "one-step: RMSE", "free-run: RMSE");
        Path tested = Files.writeString(
                study.resolveSibling("tested.yaml"),
                Files.readString(study).replace("data:\n", "data:\n  validation: ../test.csv\n"));
        Cli run = Cli.run("fit", tested, "--out", folder.resolve("out"), "--json");
        assertThat(run.err()).contains("reusing the emulator");
        assertThat(run.json().path("heldOut").asString()).isEqualTo("validation");
        JsonNode freeRun = run.json().at("/outputs/Level/freeRun");
        assertThat(freeRun.path("rmse").asDouble()).isBetween(0.7 * NOISE, 2 * NOISE);
        assertThat(freeRun.path("coverage").asDouble()).isGreaterThan(0.75);
    }

    @Test
    void simulateFollowsTheTruePlant() throws IOException {
        Cli run = simulate("Valve;Level\n" + "5;40\n".repeat(5) + "8;\n".repeat(20));
        List<String> lines = run.out().lines().toList();
        assertThat(lines).as(run.err()).hasSize(26).startsWith("Level,Level.p05,Level.p95", "40,40,40");
        double truth = 40;
        for (String line : lines.subList(6, 26)) {
            double[] band = Stream.of(line.split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            assertThat(truth).isBetween(band[1], band[2]).isCloseTo(band[0], within(3 * NOISE));
            assertThat(band[2] - band[1]).isBetween(2 * NOISE, 10 * NOISE);
            truth = next(truth, 8);
        }
    }

    @Test
    void simulateSaysWhatIsWrongWithItsInput() throws IOException {
        assertThat(simulate("Level,Valve\n,5\n,5\n").err())
                .contains("plan.csv, line 2, column 'Level'", "where the plant starts");
        assertThat(simulate("Level,Valve\n40,5\n,x\n,5\n").err()).contains("line 3, column 'Valve'");
        assertThat(simulate("Level,u\n40,5\n").err()).contains("no column 'Valve'");
        assertThat(simulate("Level,Valve\n40,5\n,50\n,50\n").err()).contains("Valve goes beyond what was logged");
    }
}
