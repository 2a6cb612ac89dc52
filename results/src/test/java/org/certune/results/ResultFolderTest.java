package org.certune.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultFolderTest {
    record Answer(double value, Optional<String> remark) {}

    @TempDir
    Path out;

    private ResultFolder folder() {
        return new ResultFolder(out, Progress.SILENT);
    }

    private void publish(double value, String table) {
        folder().publish("test", new Answer(value, Optional.empty()), Map.of(table, "x\n" + value + "\n"));
    }

    @Test
    void anotherResultSetsTheEarlierOneAsideWholeAndTheSameDoesNot() throws IOException {
        Files.writeString(out.resolve("notes.txt"), "mine");
        publish(0.1, "first.csv");
        publish(2, "second.csv");
        publish(2, "second.csv");

        assertThat(StoredResult.open(out.resolve("earlier/1")).file("first.csv"))
                .isEqualTo("x\n0.1\n");
        assertThat(StoredResult.open(out).fields().propertyNames())
                .containsExactly("formatVersion", "command", "value", "files", "checksum");
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("result.json", "second.csv", "notes.txt", "earlier");
        assertThat(out.resolve("earlier/2")).doesNotExist();
    }

    /** Java 17 and Java 19 write 2⁻⁴⁴ in these two ways. */
    @Test
    void aResultOpensWhicheverJavaSpeltItsNumbers() throws IOException {
        for (String number : List.of("5.6843418860808015E-14", "5.684341886080802E-14")) {
            String fields = "{\"formatVersion\":1,\"command\":\"tune\",\"value\":" + number + ",\"files\":{}";
            Files.writeString(
                    out.resolve("result.json"),
                    fields + ",\n \"checksum\": \"" + Digest.ofText("[" + fields + "}]") + "\"}");

            assertThat(StoredResult.open(out).fields().path("value").asDouble()).isEqualTo(0x1p-44);
        }
    }

    @Test
    void aUsersFileIsRefusedBeforeTheWorkStartsAndOnlyWhereItWouldBeReplaced() throws IOException {
        Files.writeString(out.resolve("trials.csv"), "mine");
        assertThat(folder().claim("fit", () -> "done")).isEqualTo("done");
        assertThatThrownBy(() -> folder().claim("tune", () -> fail("the work started")))
                .hasMessageContaining("would replace trials.csv");
        assertThatThrownBy(() -> publish(1, "trials.csv")).hasMessageContaining("would replace trials.csv");
        assertThat(out.toFile().list()).containsExactly("trials.csv");
        assertThat(out.resolve("trials.csv")).hasContent("mine");
    }

    @Test
    void anEditedTableAndAStrangersReportStayWhereTheyAre() throws IOException {
        publish(1, "first.csv");
        Files.writeString(out.resolve("first.csv"), "mine");
        Files.writeString(out.resolve("report.html"), "mine");
        publish(2, "second.csv");
        assertThat(out.resolve("first.csv")).hasContent("mine");
        assertThat(out.resolve("report.html")).hasContent("mine");
        assertThatThrownBy(() -> folder().claim("fit", () -> "")).hasMessageContaining("would replace report.html");
    }

    @Test
    void aResultIsNotStoredWhereItsReportCannotBe() {
        ResultFolder folder = folder();
        assertThatThrownBy(() -> folder.claim("fit", () -> {
                    folder.publish("fit", new Answer(1, Optional.empty()), Map.of("table.csv", ""));
                    Files.createDirectory(out.resolve("report.html"));
                    folder.report("");
                    return 0;
                }))
                .isInstanceOf(InputException.class);
        assertThat(out.toFile().list()).containsExactly("report.html");
    }

    @Test
    void aFailedRenameIsUndoneAndLeavesNoParts() throws IOException {
        publish(1, "first.csv");
        Files.writeString(out.resolve("blocked"), "");

        assertThatThrownBy(() -> publish(2, "blocked/second.csv")).isInstanceOf(InputException.class);
        assertThat(StoredResult.open(out).file("first.csv")).isEqualTo("x\n1.0\n");
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("result.json", "first.csv", "blocked");
    }

    @Test
    void runsOnOneFolderTakeTurns() {
        AtomicInteger inside = new AtomicInteger();
        List<CompletableFuture<Integer>> runs = IntStream.range(0, 4)
                .mapToObj(run -> CompletableFuture.supplyAsync(
                        () -> {
                            ResultFolder folder = folder();
                            return folder.claim("test", () -> {
                                inside.incrementAndGet();
                                folder.publish(
                                        "test", new Answer(run, Optional.empty()), Map.of("table.csv", "" + run));
                                return inside.getAndDecrement();
                            });
                        },
                        work -> new Thread(work).start()))
                .toList();
        assertThat(runs).extracting(CompletableFuture::join).containsOnly(1);
        assertThat(out.resolve("earlier").toFile().list()).containsExactlyInAnyOrder("1", "2", "3");
    }

    @Test
    void eachCauseOfAFailedWriteHasItsOwnMessage() throws IOException {
        Path table = Files.writeString(out.resolve("trials.csv"), "");
        assertThat(WriteFaults.explain(out, new IOException("No space left on device")))
                .hasMessageContaining("the disk is full");
        assertThat(WriteFaults.explain(out, new FileSystemException(table.toString(), "elsewhere", "in use")))
                .hasMessageContaining("trials.csv is protected, or held open");
        assertThat(WriteFaults.explain(table.resolve("below"), new IOException("Not a directory")))
                .hasMessageContaining("trials.csv is a file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"result.json", "first.csv"})
    void anEditIsNoticed(String name) throws IOException {
        publish(7.25, "first.csv");
        Files.writeString(out.resolve(name), Files.readString(out.resolve(name)).replace("7.25", "7.35"));
        assertThatThrownBy(() -> StoredResult.open(out).file("first.csv"))
                .hasMessageContaining(name + " is missing, damaged");
    }

    @Test
    void keptWorkReturnsOnlyUnderItsOwnDigestAndToTheLastBit() {
        double[] work = {0.1 + 0.2, Double.NaN, Double.POSITIVE_INFINITY};
        folder().keep("work", "abc", work);

        assertThat(folder().kept("work", "abc", double[].class).orElseThrow()).isEqualTo(work);
        assertThat(folder().kept("work", "ab", double[].class)).isEmpty();
    }

    @Test
    void textStaysTextInASpreadsheet() {
        assertThat(ResultTable.of(List.of("=cmd()", "a,b"), Stream.of(List.of(-1.5, Double.NaN)))
                        .csv())
                .isEqualTo("'=cmd(),\"a,b\"\n-1.5,\n");
    }
}
