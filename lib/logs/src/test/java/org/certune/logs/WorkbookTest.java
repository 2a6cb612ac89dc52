package org.certune.logs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.certune.core.InputException;
import org.certune.core.plant.Log;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookTest {
    private final Path file;
    private final Logs logs;

    WorkbookTest(@TempDir Path folder) {
        file = folder.resolve("log.xlsx");
        logs = new Logs(folder).with("time", "t");
    }

    /** A sheet of notes, then the named sheets, each with a title and a log across midnight that starts at its name's length. */
    private void write(String dateFormat, String... sheets) throws IOException {
        try (OutputStream bytes = Files.newOutputStream(file);
                Workbook workbook = new Workbook(bytes, "test", "1.0")) {
            workbook.newWorksheet("Notes").value(0, 0, "Bump test");
            for (String name : sheets) {
                Worksheet sheet = workbook.newWorksheet(name);
                sheet.value(0, 0, "Unit 4");
                sheet.value(2, 1, "t");
                sheet.value(2, 2, "y");
                sheet.value(2, 3, "u");
                for (int row = 0; row < 5; row++) {
                    sheet.value(
                            3 + row, 1, LocalDateTime.of(2024, 2, 1, 23, 59, 40).plusSeconds(10L * row));
                    sheet.style(3 + row, 1).format(dateFormat).set();
                    sheet.value(3 + row, 2, name.length() + row * 0.125);
                    sheet.style(3 + row, 2).format("0.0 \"deg\"").set();
                    sheet.value(3 + row, 3, row % 2);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dd/mm/yyyy hh:mm:ss", "h:mm", "m/d/yy", "General"})
    void readsDatesAndAllDigitsWhateverTheFormat(String dateFormat) throws IOException {
        write(dateFormat, "Log");
        Log log = logs.readFiles("log.xlsx");
        assertThat(log.period()).isEqualTo(10);
        assertThat(log.runs().get(0)[0]).containsExactly(3, 3.125, 3.25, 3.375, 3.5);
    }

    @Test
    void asksWhichSheetWhereSeveralFit() throws IOException {
        write("h:mm", "Monday", "Wednesday");
        assertThatThrownBy(() -> logs.readFiles("log.xlsx"))
                .hasMessageContainingAll("'Monday', 'Wednesday'", "data.sheet");
        assertThat(logs.with("sheet", "wednesday").readFiles("log.xlsx").runs().get(0)[0])
                .startsWith(9);
        assertThatThrownBy(() -> logs.with("sheet", "Friday").readFiles("log.xlsx"))
                .hasMessageContaining("its sheets are 'Notes'");
    }

    /** A value in one of the zipped files is replaced. */
    @Test
    void damageWithinAWorkbookEndsInALogOrAPlainRefusal() throws IOException {
        String[] harm = {"", "-1", "99999999999", "1e999", "<", "\"", "XFE1048577", "s", "&"};
        int rounds = 60 * Integer.getInteger("certune.fuzz", 1);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            write("h:mm", "Log");
            RandomGenerator random = new SplittableRandom(round);
            try (FileSystem zip = FileSystems.newFileSystem(file)) {
                List<String> parts =
                        List.of("worksheets/sheet2", "worksheets/sheet2", "workbook", "styles", "sharedStrings");
                Path part = zip.getPath("xl/" + parts.get(random.nextInt(parts.size())) + ".xml");
                String text = Files.readString(part);
                List<MatchResult> values = Pattern.compile("(?<=[\">])[\\w.:]+(?=[\"<])")
                        .matcher(text)
                        .results()
                        .toList();
                MatchResult value = values.get(random.nextInt(values.size()));
                Files.writeString(
                        part,
                        text.substring(0, value.start())
                                + harm[random.nextInt(harm.length)]
                                + text.substring(value.end()));
            }
            try {
                assertThat(logs.readFiles("log.xlsx").runs()).isNotEmpty();
            } catch (InputException plain) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, rounds - 1);
    }

    @Test
    void refusesADamagedWorkbookAndOneThatUnpacksPastTheLimit() throws IOException {
        write("h:mm", "Log");
        byte[] bytes = Files.readAllBytes(file);
        int lastEntry = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(lastEntry + 24, (int)
                WorkbookSheet.MAX_UNPACKED_BYTES);
        Files.write(file, bytes);
        assertThatThrownBy(() -> logs.readFiles("log.xlsx")).hasMessageContaining("more than the limit");

        Files.writeString(file, "t,y,u\n");
        assertThatThrownBy(() -> logs.readFiles("log.xlsx")).hasMessageContaining("cannot be read as a workbook");
    }
}
