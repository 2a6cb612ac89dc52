package org.certune.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.certune.core.Progress;
import org.junit.jupiter.api.Test;

class StreamLimitTest {
    private static List<String> lines(String text) throws IOException {
        LineReader reader = new LineReader(new StringReader(text));
        List<String> lines = new ArrayList<>();
        for (String line; (line = reader.next()) != null; ) {
            lines.add(line);
        }
        return lines;
    }

    @Test
    void linesEndAsTheyDoForTheJdk() throws IOException {
        for (String text : List.of("", "a", "a\r\n\r\nb\n\nc\r\rd\r\n", "\n\r")) {
            assertThat(lines(text)).isEqualTo(text.lines().toList());
        }
    }

    @Test
    void aLineThatIsTooLongIsNeitherKeptNorBelieved() throws IOException {
        List<String> lines = lines("1,1.5" + "0".repeat(100_000) + "\n1,1.5");
        ControlStream stream = new ControlStream(Integrators.live(), "y,y.setpoint", true, Progress.SILENT);

        assertThat(lines.get(0)).hasSize(LineReader.LONGEST + 1);
        assertThat(lines.stream().map(line -> stream.answer(line, 2))).containsExactly("5,held", "5.5,ok");
        assertThatThrownBy(() -> new ControlStream(Integrators.live(), lines.get(0), true, Progress.SILENT))
                .hasMessageContaining("limit of 65535 characters");
    }
}
