package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.certune.app.report.EstimatePage;
import org.certune.engine.design.EstimateResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** {@code estimate}, and the commands that start from its estimates. */
class EstimateTest {
    private static final String PLANE = """
            model:
              parameters: {a: 6, b: 1}
              inputs: [u, v]
              outputs:
                y: {value: a * u + b * v, noiseSd: 0.5}
            data: {files: [log.csv], inputs: [u, v], outputs: [y]}
            """;

    @TempDir
    Path folder;

    private Cli run(String command, String study) throws IOException {
        Path file = Files.writeString(folder.resolve("study.yaml"), study);
        return Cli.run(command, file, "--out", folder.resolve("out"), "--json");
    }

    /** Four readings of 2u + 3v, with errors that cancel, under inputs with Σu² = 36, Σv² = 4 and Σuv = 0. */
    private void logPlane() throws IOException {
        Files.writeString(folder.resolve("log.csv"), "u,v,y\n3,1,0\n3,-1,9.3\n-3,1,2.7\n-3,-1,-3.3\n0,0,-8.7\n");
    }

    @Test
    void aRegressionGetsItsLeastSquaresEstimatesAndErrors() throws IOException {
        logPlane();

        Cli estimated = run("estimate", PLANE);

        assertThat(estimated.status()).as(estimated.err()).isZero();
        JsonNode estimates = estimated.json().path("estimates");
        assertThat(estimates.at("/a/value").asDouble()).isCloseTo(2, within(0.002));
        assertThat(estimates.at("/b/value").asDouble()).isCloseTo(3, within(0.005));
        assertThat(estimates.at("/a/standardDeviation").asDouble()).isCloseTo(0.5 / 6, within(1e-5));
        assertThat(estimates.at("/b/standardDeviation").asDouble()).isCloseTo(0.5 / 2, within(1e-5));
        assertThat(folder.resolve("out/report.html")).content().contains("Correlations");
    }

    /** Eight more samples at ±1 add 8 to both sums of squares. */
    @Test
    void aDesignStartsFromTheEstimatesAndCountsTheirInformation() throws IOException {
        logPlane();

        JsonNode result = run(
                        "design",
                        PLANE
                                + "length: 8\nsignal: {levels: [-1, 1]}\nestimator: {effort: 0.01}\nsearch: {evaluations: 1}")
                .json();

        assertThat(result.at("/parameters/a/nominal").asDouble()).isCloseTo(2, within(0.002));
        assertThat(result.at("/parameters/a/standardDeviation").asDouble())
                .isCloseTo(0.5 / Math.sqrt(44), within(1e-4));
        assertThat(result.at("/parameters/b/standardDeviation").asDouble())
                .isCloseTo(0.5 / Math.sqrt(12), within(1e-4));
    }

    @Test
    void theResultThatWarmsUpTheCommandHasAReport() {
        assertThat(EstimatePage.of(EstimateResult.blank()).html("", "")).contains("Correlations", "The residuals");
    }

    private static final String BATCH = """
            model:
              parameters: {k: 1}
              sampleTime: 0.5
              states:
                a: {initial: 1, rate: -k * a}
              outputs:
                left: {value: a, noiseSd: 0.001}
                made: {value: 1 - a, noiseSd: 0.001}
            data: {files: [log.csv, other.csv], time: t, outputs: [left, made]}
            """;

    /** Readings of exp(−0.2·t), with no input, on an uneven clock, and with one sensor missing from an experiment. */
    @Test
    void sparseReadingsOfABatchStayAtTheirTimes() throws IOException {
        Files.writeString(
                folder.resolve("log.csv"),
                "t,left,made\n0,,\n0.5,0.9048,0.0952\n1,0.8187,\n3,,0.4512\n20,0.0183,0.9817\n");
        Files.writeString(folder.resolve("other.csv"), "t,left,made\n0,1,\n5,0.3679,\n10,0.1353,\n");

        Cli estimated = run("estimate", BATCH);

        assertThat(estimated.status()).as(estimated.err()).isZero();
        assertThat(estimated.json().at("/estimates/k/value").asDouble()).isCloseTo(0.2, within(1e-4));
        assertThat(run("estimate", BATCH.replace("0.5", "1")).err())
                .contains("not all on multiples of model.sampleTime");
        assertThat(run("estimate", BATCH.replace("0.5", "0.0001")).err()).contains("past the limit of 100000");
        assertThat(run("design", BATCH + "length: 8\nsignal: {levels: [0, 1]}").err())
                .contains("name at least one input");
        Files.writeString(folder.resolve("other.csv"), "t,left,made\n,1,\n5,0.3679,\n10,0.1353,\n");
        assertThat(run("estimate", BATCH).err()).contains("line 2 begins an experiment");
    }

    @Test
    void aNameThatTheModelLacksIsRefused() throws IOException {
        logPlane();

        Cli refused = run("estimate", PLANE + "estimation: {bounds: {c: [0, 1]}}");

        assertThat(refused.status()).isEqualTo(Certune.BAD_INPUT);
        assertThat(refused.err()).contains("estimation.bounds", "no parameter named 'c'");
    }

    /** Under u = 0.5 the plant y' = 0.7y + 0.3u reaches 0.5(1 − 0.7¹⁰). */
    @Test
    void anEstimatedModelIsAPrior() throws IOException {
        RandomGenerator random = new SplittableRandom(1);
        StringBuilder log = new StringBuilder("y,u\n");
        double y = 0;
        for (int row = 0; row < 80; row++) {
            double u = random.nextDouble(-1, 1) + (row / 20 % 2 - 0.5);
            log.append(y + 0.005 * random.nextGaussian()).append(',').append(u).append('\n');
            y = 0.7 * y + 0.3 * u;
        }
        Files.writeString(folder.resolve("log.csv"), log);

        Cli certified = run("certify", """
                model:
                  parameters: {pace: 0.9}
                  inputs: [u]
                  states:
                    x: {next: x + pace * (u - x)}
                  outputs:
                    y: {value: x, noiseSd: 0.005}
                data: {files: [log.csv], outputs: [y], inputs: [u]}
                emulator: {lags: 1, prior: estimated}
                scenario: {duration: 10, initial: {y: 0, u: 0}}
                controller: {type: formula, inputs: {u: 0.5}}
                measures:
                  end: {type: formula, value: y, over: final}
                """);

        assertThat(certified.status()).as(certified.err()).isZero();
        assertThat(certified.json().at("/measures/end/median").asDouble())
                .isCloseTo(0.5 * (1 - Math.pow(0.7, 10)), within(0.02));
    }
}
