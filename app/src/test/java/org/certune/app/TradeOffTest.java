package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.bounds.Candidates;
import org.certune.bounds.CertificatePlan;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Guarantee;
import org.certune.results.Json;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** A list under {@code minimize}, and what a result says beside its promise, on a small first-order plant. */
class TradeOffTest {
    private static final String STUDY = """
            data: {files: [log.csv], outputs: {y: y (m)}, inputs: {u: u (%)}, time: t (min)}
            emulator: linear
            limits: {u: [-1, 1]}
            scenario: {duration: 15, initial: {y: 0}, setpoints: {y: 0.4}}
            controller: {type: pid, measure: y, drive: u, ti: 5, kp: {tune: [0.1, 1.2], scale: log, start: 0.3}}
            measures:
              tracking: {type: mean-absolute-error, signal: y}
              wear: {type: total-variation, signal: u}
              band: {type: outside, signal: y, range: [-0.2, 0.7], atMost: 0}
            minimize: [tracking, wear]
            guarantee: {epsilon: 0.3, delta: 0.01}
            search: {evaluations: 12}
            """;

    @TempDir
    static Path folder;

    private static Cli tuned;
    private static JsonNode result;

    @BeforeAll
    static void tuneOnce() throws IOException {
        List<String> rows = FirstOrderLog.text("y (m),u (%)").lines().toList();
        Files.write(
                folder.resolve("log.csv"),
                IntStream.range(0, rows.size())
                        .mapToObj(row -> (row == 0 ? "t (min)" : row) + "," + rows.get(row))
                        .toList());
        tuned = tune(STUDY, "front");
        result = Json.MAPPER.readTree(folder.resolve("front/result.json"));
    }

    private static Cli tune(String study, String out) throws IOException {
        return Cli.run("tune", Files.writeString(folder.resolve(out + ".yaml"), study), "--out", folder.resolve(out));
    }

    @Test
    void certifiesAFrontOnWhichEachPointGivesSomethingUp() {
        List<JsonNode> front = result.get("front").valueStream().toList();
        JsonNode recommended = front.get(result.get("recommended").asInt() - 1);

        assertThat(front).hasSizeGreaterThanOrEqualTo(5);
        assertThat(front.stream().map(point -> point.at("/levels/tracking").asDouble()))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(front.stream().map(point -> -point.at("/levels/wear").asDouble()))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(recommended.get("parameters")).isEqualTo(result.get("parameters"));
        assertThat(recommended.get("levels")).isEqualTo(result.at("/certificate/levels"));
        assertThat(folder.resolve("front/report.html"))
                .content()
                .contains("certified front", "recommended", "s tuning</span>");
    }

    /** By Tukey's blocks, each point's promise is wrong with a chance of BinomialCdf(blocks − 1; N, ε). */
    @Test
    void everyCandidateAndTodaysTuningShareDelta() {
        int scenarios = result.at("/certificate/scenarios").asInt();
        Goal share = new Goal(
                new double[] {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, 0},
                new Guarantee(0.3, 0.01 / (Candidates.MOST_OF_FRONT + 1), Guarantee.Bound.BINOMIAL));

        assertThat(result.at("/certificate/delta").asDouble()).isEqualTo(0.01);
        assertThat(result.at("/certificate/allowedBad").asInt())
                .isEqualTo(CertificatePlan.of(share, scenarios).allowedBad());
    }

    @Test
    void controlAndExportTakeAnyPoint(@TempDir Path out) {
        Path stored = folder.resolve("front");
        for (int point = 1; point <= result.get("front").size(); point++) {
            double kp = result.at("/front/" + (point - 1) + "/parameters/kp").asDouble();
            String answer = Cli.piped("y,y.setpoint\n0,0.1\n", "control", stored, "--point", point)
                    .out();

            assertThat(Double.parseDouble(answer.lines().toList().get(1))).isBetween(0.1 * kp - 1e-9, 0.12 * kp + 1e-9);
        }
        assertThat(Cli.run("export", stored, "--to", "python", "--point", 1, "--out", out)
                        .status())
                .isZero();
        assertThat(out.resolve("controller.py"))
                .content()
                .contains("point 1 of", result.at("/front/0/parameters/kp").asString());
        assertThat(Cli.run("control", stored, "--point", 99).err()).contains("--point must be from 1 to");
    }

    @Test
    void checkHoldsAPointToItsOwnLevels(@TempDir Path out) {
        int last = result.get("front").size();
        for (int point : new int[] {1, last}) {
            JsonNode found = Cli.run(
                            "check",
                            folder.resolve("front"),
                            folder.resolve("log.csv"),
                            "--point",
                            point,
                            "--out",
                            out,
                            "--json")
                    .json();

            assertThat(found.at("/measures/wear/promised").asDouble())
                    .isEqualTo(
                            result.at("/front/" + (point - 1) + "/levels/wear").asDouble());
            assertThat(found.path("verdict").asString()).as(found.toString()).isEqualTo("holds");
        }
    }

    @Test
    void theSummaryIsOneScreenInThePlantsUnits() {
        assertThat(tuned.out().lines()).hasSizeLessThanOrEqualTo(24);
        assertThat(tuned.out())
                .contains("y stays within -0.2 to 0.7 m", "in a run of 15 min", "% an hour")
                .doesNotContain("<=", "failed", "Infinity");
        assertThat(tuned.err()).containsPattern("searching: 6 of 12, \\d+ (s|min) left");
    }

    @Test
    void namesTheRequirementThatBindsAndKeepsEachTrialsReason() throws IOException {
        Cli limited = tune(
                STUDY.replace("[tracking, wear]", "tracking").replace("signal: u}", "signal: u, atMost: 0.75}"),
                "limited");

        assertThat(limited.out())
                .contains("The requirement on wear limits the answer")
                .doesNotContain("range of kp");
        assertThat(Files.readAllLines(folder.resolve("limited/trials.csv")).stream()
                        .filter(row -> row.contains("false")))
                .isNotEmpty()
                .allMatch(row -> row.contains("breaks wear") && !row.contains(",,"));
    }

    @Test
    void keepsTodaysTuningWhereNothingIsMuchBetter() throws IOException {
        Cli kept = tune(STUDY.replace("[tracking, wear]", "wear").replace("start: 0.3", "start: 0.101"), "kept");

        assertThat(kept.out())
                .startsWith("Keep today's tuning, which is certified: kp = 0.101")
                .contains("The range of kp limits the answer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [tracking, wear]  | [tracking, tracking]             | lists the same measure twice
            [tracking, wear]  | [tracking, wear, band, tracking] | between two or three measures
            [tracking, wear]  | [tracking, waer]                 | no measure named
            {evaluations: 12} | {type: admmbo}                   | this search minimises one thing
            {evaluations: 12} | {acquisition: thompson-sampling} | hypervolume-improvement
            """)
    void refusesWhatIsNoTradeOff(String right, String wrong, String message) throws IOException {
        Cli refused = tune(STUDY.replace(right, wrong), "bad");

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(message);
    }

    @Test
    void suggestFillsTheWidestGapOfTheFront() throws IOException {
        Path study = Files.writeString(
                folder.resolve("rig.yaml"),
                "controller: {x: {tune: [0, 1]}}\nmeasures: {a: {}, b: {}}\nminimize: [a, b]\n");
        Path trials = Files.writeString(
                folder.resolve("rig.csv"), "x,a,b\n0,0,1\n0.1,0.1,0.9\n0.2,0.2,0.8\n0.3,0.3,0.7\n0.9,0.9,0.1\n1,1,0\n");

        JsonNode suggestion = Cli.run("suggest", study, trials, "--json").json();

        assertThat(suggestion.at("/parameters/x").asDouble()).isBetween(0.45, 0.75);
        assertThat(suggestion.get("front")).hasSize(6);
    }
}
