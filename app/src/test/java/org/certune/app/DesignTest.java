package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** {@code design} and {@code information}, and formulas in a closed loop. */
class DesignTest {
    private static final Path PUBLISHED = Cli.EXAMPLES.resolve("input-design/study.yaml");
    private static final String PLANE = """
            model:
              parameters: {a: 2, b: 3}
              inputs: [u, v]
              outputs:
                y: {value: a * u + b * v, noiseSd: 0.5}
            length: 40
            signal:
              levels: {u: [-1, 0, 1], v: [-2, 2]}
            estimator: {effort: 0.01}
            search: {evaluations: 3}
            """;

    @TempDir
    Path folder;

    private Cli run(String command, String study, Object... more) throws IOException {
        Path file = Files.writeString(folder.resolve("study.yaml"), study);
        return Cli.run(
                Stream.concat(Stream.of(command, file, "--out", folder.resolve("out"), "--json"), Stream.of(more))
                        .toArray());
    }

    /** The exact figures are by quadrature. */
    @Test
    void informationOfWhiteNoiseOnThePublishedModel() throws IOException {
        JsonNode result = run(
                        "information", Files.readString(PUBLISHED), "--input", PUBLISHED.resolveSibling("white.csv"))
                .json();
        assertThat(result.at("/criterion/value").asDouble()).isCloseTo(-3.012, within(0.015));
        assertThat(result.at("/information/0/0").asDouble()).isCloseTo(0.05924, within(0.001));
        assertThat(result.at("/information/0/1").asDouble()).isCloseTo(-0.22292, within(0.003));
    }

    /** No stationary input exceeds −2.579, and the best single cycle has −2.613. */
    @Test
    void theDesignForThePublishedModelMixesCycles() throws IOException {
        Cli designed =
                run("design", Files.readString(PUBLISHED) + "estimator: {effort: 0.02}\nsearch: {evaluations: 2}\n");
        assertThat(designed.status()).as(designed.err()).isZero();
        assertThat(designed.json().at("/criterion/value").asDouble()).isBetween(-2.595, -2.565);
        assertThat(Files.readAllLines(folder.resolve("out/input.csv")))
                .hasSize(1001)
                .containsOnly("u", "-1", "-0.3333333", "1");
    }

    @Test
    void twoInputsBecomeOrthogonalWhateverTheThreads() throws IOException {
        Cli alone = run("design", PLANE, "--threads", 1);
        assertThat(alone.json().at("/criterion/value").asDouble()).isCloseTo(Math.log(4 * 16), within(1e-4));
        assertThat(alone.json().at("/parameters/a/standardDeviation").asDouble())
                .isCloseTo(0.5 / Math.sqrt(40), within(1e-5));
        Files.delete(folder.resolve("out/cache/evaluations"));
        assertThat(run("design", PLANE, "--threads", 3).out()).isEqualTo(alone.out());
    }

    @Test
    void whatIsKnownAlreadyCounts() throws IOException {
        Path input = Files.writeString(folder.resolve("u.csv"), "v,u\n0,1\n0,1\n");
        Files.writeString(folder.resolve("old.csv"), "u,v\n0,2\n");
        JsonNode result = run(
                        "information",
                        PLANE + "earlier: {inputs: [old.csv], standardDeviations: {a: 1}}",
                        "--input",
                        input)
                .json();
        assertThat(result.at("/parameters/a/standardDeviation").asDouble()).isCloseTo(1.0 / 3, within(1e-5));
        assertThat(result.at("/parameters/b/standardDeviation").asDouble()).isCloseTo(0.25, within(1e-5));
    }

    @Test
    void aProductOfParametersIsNamedByBothCommands() throws IOException {
        String study = PLANE.replace("a * u + b * v", "a * b * u");
        Cli designed = run("design", study);
        assertThat(designed.status()).isEqualTo(Certune.BAD_INPUT);
        assertThat(designed.err()).contains("Only the product of a and b");
        Cli scored =
                run("information", study, "--input", Files.writeString(folder.resolve("u.csv"), "u,v\n1,0\n-1,2\n"));
        assertThat(scored.err()).contains("Only the product of a and b");
        assertThat(scored.json().at("/criterion/value").isNull()).isTrue();
    }

    @Test
    void limitsThatCannotBeKeptLeaveNoInput() throws IOException {
        assertThat(run("design", PLANE + "limits: {power: {v: 1}}").status()).isEqualTo(Certune.NOT_CERTIFIED);
        assertThat(folder.resolve("out/input.csv")).doesNotExist();
    }

    @Test
    void aFaultInAFormulaNamesItsLineAndCharacter() throws IOException {
        assertThat(run("design", PLANE.replace("b * v", "b * w")).err())
                .contains("study.yaml:5: model.outputs.y.value: at character 13, 'w' is not known here");
    }

    @Test
    void theReactorHeatsUpUnderWarmCoolant() throws IOException {
        String study = Files.readString(Cli.EXAMPLES.resolve("reactor/study.yaml"))
                + "estimator: {method: kalman, effort: 0.01}";
        for (int coolant : new int[] {295, 310}) {
            Path input = Files.writeString(folder.resolve("u.csv"), "coolant,feed\n" + (coolant + ",1\n").repeat(30));
            assertThat(run("information", study, "--input", input)
                            .json()
                            .at("/withinLimits")
                            .asBoolean())
                    .isEqualTo(coolant == 295);
        }
    }

    /** Under u = 0.5 the plant y' = 0.7y + 0.3u reaches 0.5(1 − 0.7¹⁰). */
    @Test
    void aPriorAControllerAndAMeasureCanAllBeFormulas() throws IOException {
        RandomGenerator random = new SplittableRandom(1);
        StringBuilder log = new StringBuilder("y,u\n");
        double y = 0;
        for (int row = 0; row < 120; row++) {
            double u = Math.sin(row / 5.0) * 0.6 + random.nextDouble(-0.4, 0.4);
            log.append(y).append(',').append(u).append('\n');
            y = 0.7 * y + 0.3 * u + 0.005 * random.nextGaussian();
        }
        Files.writeString(folder.resolve("log.csv"), log);
        Cli certified = run("certify", """
                data: {files: [log.csv], outputs: [y], inputs: [u]}
                emulator:
                  lags: 1
                  prior: {type: formula, rate: {y: 0.3 * (u - y)}}
                limits: {u: [-1, 1]}
                scenario: {duration: 10, initial: {y: 0}}
                controller: {type: formula, parameters: {level: 0.5}, inputs: {u: level}}
                measures:
                  cost: {type: formula, value: y + 2 * u, over: final}
                """);
        assertThat(certified.status()).as(certified.err()).isZero();
        assertThat(certified.json().at("/measures/cost/median").asDouble())
                .isCloseTo(1 + 0.5 * (1 - Math.pow(0.7, 10)), within(0.02));
    }
}
