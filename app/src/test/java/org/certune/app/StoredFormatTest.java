package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A folder that one release wrote must run the same controller in every later one. Never regenerate these. */
class StoredFormatTest {
    @Test
    void formatOneStillGivesItsOwnAnswers() {
        Cli control = Cli.piped(
                "x1,x2,x1.setpoint\n8,0.5,10\n8.9,0.1,10\n3,-2,0\n", "control", Path.of("src/test/results/format-1"));

        assertThat(control.err()).isEmpty();
        assertThat(control.out()
                        .lines()
                        .skip(1)
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .containsExactly(new double[] {0.005827, -0.490788, -1.474404}, within(1e-3));
    }
}
