package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The published loop, against 12,000 scenarios of an independent implementation on CasADi. */
class PinnedStudyTest {
    /** Shared, so that the emulator is fitted once. */
    @TempDir
    static Path folder;

    /** Two cases must share a plant, so with them each function is drawn whole, as it is in a long scenario. */
    @ParameterizedTest
    @ValueSource(strings = {"", "cases: {one: {}, same: {}}"})
    void theMeasuresHaveTheirKnownDistributionHoweverThePlantIsDrawn(String cases) throws IOException {
        Path example = Cli.EXAMPLES.resolve("double-integrator");
        Files.copy(example.resolve("log.csv"), folder.resolve("log.csv"), StandardCopyOption.REPLACE_EXISTING);
        Path study = Files.writeString(
                folder.resolve("study.yaml"), Files.readString(example.resolve("pinned.yaml")) + cases);

        JsonNode measures = Cli.run("certify", study, "--scenarios", 1500, "--json", "--out", folder.resolve("out"))
                .json()
                .get("measures");

        assertThat(measures.at("/tracking/median").asDouble()).isCloseTo(2.5295, within(0.01));
        assertThat(measures.at("/tracking/p90").asDouble()).isCloseTo(2.587, within(0.01));
        assertThat(measures.at("/limit/median").asDouble()).isCloseTo(-0.619, within(0.04));
        assertThat(measures.at("/limit/p90").asDouble()).isCloseTo(-0.338, within(0.04));
    }
}
