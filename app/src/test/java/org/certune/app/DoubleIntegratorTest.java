package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.certune.core.Progress;
import org.certune.engine.Settings;
import org.certune.engine.control.Deployments;
import org.certune.engine.wiring.Engine;
import org.certune.runtime.ControlStream;
import org.certune.runtime.LiveController;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The README's example, from its log to a controller on the plant that made the log. */
class DoubleIntegratorTest {
    private static final Path STUDY = Cli.EXAMPLES.resolve("double-integrator/study.yaml");

    @TempDir
    static Path out;

    private static Cli tuned;

    @BeforeAll
    static void tune() {
        tuned = Cli.run("tune", STUDY, "--out", out, "--json");
    }

    @Test
    void isCertifiedNearTheBestKnownLevel() throws IOException {
        assertThat(tuned.status()).as(tuned.err()).isZero();
        assertThat(tuned.out()).isEqualTo(Files.readString(out.resolve("result.json")));
        assertThat(tuned.json().at("/certificate/levels/tracking").asDouble()).isBetween(2.0, 2.75);
        assertThat(tuned.json().at("/certificate/levels/limit").asDouble()).isZero();
        assertThat(tuned.json().at("/certificate/delta").asDouble()).isEqualTo(1e-4);
        assertThat(tuned.json().get("parameters").propertyNames()).containsExactly("inputWeights.u", "backoff.x1");
        assertThat(Files.readAllLines(out.resolve("trials.csv"))).hasSize(41);
    }

    @Test
    void keepsTheTruePlantInsideItsLimit() {
        RandomGenerator random = new SplittableRandom(0);
        try (Engine engine = new Engine(new Settings(out, 0, 1, List.of()), Progress.SILENT)) {
            LiveController controller = engine.get(Deployments.class).open(out);
            for (int run = 0; run < 20; run++) {
                ControlStream stream = new ControlStream(controller, "run,x1,x2,x1.setpoint", false, Progress.SILENT);
                double x1 = -7.5;
                double x2 = -4.5;
                double tracking = 0;
                for (int step = 0; step < 20; step++) {
                    double u = Double.parseDouble(
                            stream.answer(run + "," + x1 + "," + x2 + "," + (step < 10 ? 10 : 0), step));
                    double nonlinear = 1
                            - Math.cos(1.6 * x1 / Math.PI)
                            + Math.sin(1.3 * x2 / Math.PI)
                            - Math.sin(0.7 * x1 * x2 / Math.PI);
                    x1 += x2 + u + nonlinear / 2 + 0.01 * random.nextGaussian();
                    x2 += u + 0.01 * random.nextGaussian();
                    tracking += Math.abs(x1 - (step < 9 ? 10 : 0)) / 20;
                    assertThat(x1).isBetween(-10.0, 10.0);
                }
                assertThat(tracking)
                        .isLessThanOrEqualTo(
                                tuned.json().at("/certificate/levels/tracking").asDouble());
            }
        }
    }

    @Test
    void refusesTheNominalDesignAndWillNotRunIt(@TempDir Path other) throws IOException {
        Files.copy(
                out.resolve("cache/emulator"),
                Files.createDirectory(other.resolve("cache")).resolve("emulator"));
        Cli nominal = Cli.run(
                "certify",
                STUDY,
                "--set",
                "inputWeights.u=0.1",
                "--set",
                "backoff.x1=0",
                "--scenarios",
                200,
                "--out",
                other,
                "--json");

        assertThat(nominal.status()).isEqualTo(3);
        assertThat(nominal.json().get("certified").asBoolean()).isFalse();
        assertThat(nominal.json().has("certificate")).isFalse();
        assertThat(nominal.err()).contains("'limit' is above 0");
        assertThat(Cli.run("control", other)).satisfies(refused -> {
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("no certificate");
        });
    }
}
