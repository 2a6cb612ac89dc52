package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The example's plant has a gain of 1.5, a lag of 60 s and a dead time of 15 s, and was logged in automatic. */
class HistorianTest {
    private static final Path EXAMPLE = Cli.EXAMPLES.resolve("historian");

    @TempDir
    Path folder;

    private Cli certify(Path study) {
        return Cli.run("certify", study, "--out", folder.resolve("out"), "--set", "kp=1", "--set", "ti=60");
    }

    @Test
    void setPointMovesShowThePlantAndCarryACertificate() {
        Path study = EXAMPLE.resolve("study.yaml");
        Cli fit = Cli.run("fit", study, "--out", folder.resolve("out"), "--json");
        assertThat(fit.status()).as(fit.err()).isZero();
        JsonNode pair = fit.json().at("/local/pairs/0");
        assertThat(pair.at("/gain/median").asDouble()).isCloseTo(1.5, within(0.15 * 1.5));
        assertThat(pair.at("/timeConstant/median").asDouble()).isCloseTo(60, within(0.15 * 60));
        assertThat(pair.at("/deadTime/median").asDouble()).isCloseTo(15, within(5.0));
        assertThat(folder.resolve("out/linear-model.json")).exists();

        Cli run = certify(study);
        assertThat(run.status()).as(run.out() + run.err()).isZero();
    }

    @Test
    void theStretchAtOneSetPointIsRefused() throws IOException {
        Files.copy(EXAMPLE.resolve("export.csv"), folder.resolve("export.csv"));
        String early = Files.readString(EXAMPLE.resolve("study.yaml")).replace("09:15", "08:25");

        Cli run = certify(Files.writeString(folder.resolve("study.yaml"), early));

        assertThat(run.status()).isEqualTo(Certune.NOT_CERTIFIED);
        assertThat(run.out() + run.err()).contains("set-point changes");
    }
}
