package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResampledFeedbackTest {
    /** Averaged over a longer period, an input that only answers the output looks as if it moved on its own. */
    @Test
    void aLogAtOneSetPointIsRefusedAtALongerPeriodToo(@TempDir Path folder) throws IOException {
        RandomGenerator random = new SplittableRandom(0);
        StringBuilder log = new StringBuilder("y,u\n");
        double y = 0;
        double integral = 0;
        double load = 0;
        for (int row = 0; row < 2000; row++) {
            double reading = y + 0.02 * random.nextGaussian();
            integral -= 0.1 * reading;
            log.append(reading).append(',').append(integral - reading).append('\n');
            load = 0.98 * load + 0.1 * random.nextGaussian();
            y = 0.9 * y + 0.1 * (integral - reading + load);
        }
        Files.writeString(folder.resolve("log.csv"), log);
        Path study = Files.writeString(folder.resolve("study.yaml"), """
                data: {files: log.csv, outputs: y, inputs: u, period: 5}
                limits: {u: [-5, 5]}
                scenario: {duration: 100, initial: {y: 0}, setpoints: {y: 0.1}}
                controller: {type: pid, measure: y, drive: u, kp: 0.5, ti: 10}
                measures: {tracking: {type: mean-absolute-error, signal: y}}
                """);

        Cli refused = Cli.run("certify", study, "--scenarios", 113, "--out", folder.resolve("out"));

        assertThat(refused.status()).isEqualTo(3);
        assertThat(refused.out()).contains("it moves almost only in answer to the output");
    }
}
