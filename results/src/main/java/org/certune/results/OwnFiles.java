package org.certune.results;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.certune.core.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Tells the files that Certune wrote to a folder from the user's, which are never moved or replaced. */
record OwnFiles(Path folder) {
    private static final String EMULATOR_TABLES = "|signals\\.json|(validation|step-responses|log-sample)\\.csv";
    private static final String CERTIFICATE = "report\\.html|(loop|controller|emulator|baseline)(-\\d+)?\\.json"
            + "|(scenarios|sensitivity|closed-loop(-start)?(-\\d+)?)\\.csv" + EMULATOR_TABLES;

    /** What each command may write beside {@code result.json}, so that a clash is found before the work starts. An
     * exporter names its own files, which are checked before any is written. */
    private static final Map<String, String> WRITTEN_BY = Map.ofEntries(
            Map.entry("fit", "report\\.html|linear-model\\.json" + EMULATOR_TABLES),
            Map.entry("export", "test-vectors\\.csv"),
            Map.entry("simulate", "prediction\\.csv"),
            Map.entry("certify", CERTIFICATE),
            Map.entry("tune", CERTIFICATE + "|(trials|search-map)\\.csv"),
            Map.entry("plan", "report\\.html|(input|expected)\\.csv"),
            Map.entry("estimate", "report\\.html|residuals\\.csv"),
            Map.entry("design", "report\\.html|(input|scored-input|trials)\\.csv"),
            Map.entry("information", "report\\.html|scored-input\\.csv"));

    /** The files that no result lists are known by how they begin. */
    private static final Pattern RESULT_START = Pattern.compile("\\A\\s*\\{\\s*\"formatVersion\"");

    private static final Pattern REPORT_START = Pattern.compile("class=\"kicker\">certune ");
    private static final Pattern CACHE_START = Pattern.compile("\\A\\p{XDigit}{64}\\s");
    private static final int START_BYTES = 1 << 18;

    static boolean writesReport(String command) {
        return ResultFolder.REPORT.matches(writtenBy(command));
    }

    private static String writtenBy(String command) {
        return "result\\.json|" + WRITTEN_BY.getOrDefault(command, "report\\.html");
    }

    /** The files of the present result, {@code result.json} first. */
    List<String> present() {
        return Stream.concat(Stream.of(ResultFolder.RESULT, ResultFolder.REPORT), listed(digests(folder)))
                .distinct()
                .filter(this::isOwn)
                .toList();
    }

    /** The files that are as the {@code result.json} in another folder lists them. */
    List<String> matching(Path other) {
        JsonNode digests = digests(other);
        return listed(digests).filter(name -> isIntact(name, digests)).toList();
    }

    /** Refuses a folder in which {@code command} could replace a file of the user's. */
    void requireRoomFor(String command) {
        String written = writtenBy(command);
        requireRoomFor(Stream.of(Objects.requireNonNullElse(
                        new File(folder.toAbsolutePath().toString()).list(), new String[0]))
                .map(name -> name.toLowerCase(Locale.ROOT))
                .filter(name -> name.matches(written))
                .distinct()
                .sorted()
                .toList());
    }

    void requireRoomFor(Collection<String> names) {
        List<String> foreign = names.stream()
                .filter(name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS) && !isOwn(name))
                .toList();
        InputException.require(
                foreign.isEmpty(),
                "the result would replace " + String.join(", ", foreign) + " in "
                        + folder.toAbsolutePath().normalize()
                        + ", which Certune did not write, or which was edited since; choose another --out");
    }

    /** An edited table is the user's work. A listed JSON file that differs is damaged, and is set aside for a new one. */
    boolean isOwn(String name) {
        if (!Files.isRegularFile(folder.resolve(name))) {
            return false;
        } else if (name.equals(ResultFolder.RESULT)) {
            return begins(name, RESULT_START);
        } else if (name.equals(ResultFolder.REPORT)) {
            return begins(name, REPORT_START);
        } else if (name.startsWith(ResultFolder.CACHE + "/")) {
            return begins(name, CACHE_START);
        }
        JsonNode digests = digests(folder);
        return digests.has(name) && (name.endsWith(".json") || isIntact(name, digests));
    }

    private boolean isIntact(String name, JsonNode digests) {
        try {
            return digests.path(name).asString("").equals(Digest.ofText(StoredResult.text(folder.resolve(name))));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private boolean begins(String name, Pattern mark) {
        try (InputStream bytes = Files.newInputStream(folder.resolve(name))) {
            return mark.matcher(new String(bytes.readNBytes(START_BYTES), StandardCharsets.UTF_8))
                    .find();
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static Stream<String> listed(JsonNode digests) {
        return digests.propertyNames().stream().filter(name -> name.matches("\\w[\\w.-]*"));
    }

    private static JsonNode digests(Path place) {
        try {
            return Json.MAPPER.readTree(place.resolve(ResultFolder.RESULT)).path(ResultFolder.FILES);
        } catch (JacksonException absentOrDamaged) {
            return Json.MAPPER.missingNode();
        }
    }
}
