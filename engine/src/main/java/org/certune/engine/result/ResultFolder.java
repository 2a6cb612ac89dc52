package org.certune.engine.result;

import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.engine.Product;
import org.certune.engine.Settings;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes the {@code --out} folder. {@code result.json} is written last and holds the digest of every other file of its
 * result, so a reader never mistakes a half-written result for a whole one. A different result that was there before
 * is first copied to {@code earlier/N}.
 */
public final class ResultFolder {
    public static final String RESULT = "result.json";
    public static final String REPORT = "report.html";

    static final String FILES = "files";
    static final String CHECKSUM = "checksum";
    private static final String CACHE = "cache";
    private static final String EARLIER = "earlier";

    private final Path folder;
    private final Progress progress;

    @Inject
    public ResultFolder(Settings settings, Progress progress) {
        this.folder = settings.out();
        this.progress = progress;
    }

    public Path path() {
        return folder;
    }

    /**
     * Stores a finished result, and returns the text of its {@code result.json}.
     *
     * @param result a record whose components become the fields
     * @param files the text of the result's other files, by name
     */
    public String publish(String command, Record result, Map<String, String> files) {
        ObjectNode fields = Json.MAPPER
                .createObjectNode()
                .put("formatVersion", Product.FORMAT_VERSION)
                .put("command", command);
        fields.setAll(Json.MAPPER.<ObjectNode>valueToTree(result));
        ObjectNode digests = fields.putObject(FILES);
        new TreeMap<>(files).forEach((name, text) -> digests.put(name, Digest.ofText(text)));
        String json = Json.pretty(fields.put(CHECKSUM, checksum(Json.compact(fields))));
        Map<String, String> all = new LinkedHashMap<>(files);
        all.put(RESULT, json);
        try {
            replace(all);
        } catch (IOException e) {
            throw unwritable(e);
        }
        return json;
    }

    /** The digest of a result's fields, whatever their layout. */
    static String checksum(String json) {
        ObjectNode fields = (ObjectNode) Json.MAPPER.readTree(json);
        fields.remove(CHECKSUM);
        return Digest.of(fields);
    }

    /** The newest of the results that were set aside in {@code folder} that has this file. */
    public static Optional<Path> latestEarlier(Path folder, String file) {
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> folder.resolve(EARLIER).resolve(String.valueOf(n)))
                .takeWhile(Files::exists)
                .filter(place -> Files.exists(place.resolve(file)))
                .reduce((older, newer) -> newer);
    }

    /** Writes one file whole or not at all. It is for what can be made again, such as the report. */
    public void write(String name, String text) {
        try {
            Path target = folder.resolve(name);
            Files.move(stage(target, text), target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    /** Keeps unfinished or reusable work, under the digest of all that it depends on. */
    public void keep(String name, String digest, Object work) {
        write(CACHE + "/" + name, digest + "\n" + Json.compact(work));
    }

    /** What {@link #keep} left under the same digest. Anything else, damaged files included, is just made again. */
    public <T> Optional<T> kept(String name, String digest, Class<T> type) {
        try {
            String text = Files.readString(folder.resolve(CACHE).resolve(name));
            return text.startsWith(digest + "\n")
                    ? Optional.of(Json.MAPPER.readValue(text.substring(digest.length()), type))
                    : Optional.empty();
        } catch (IOException | JacksonException e) {
            return Optional.empty();
        }
    }

    /** All that can fail for want of space comes before anything is removed. */
    private void replace(Map<String, String> files) throws IOException {
        Map<Path, Path> staged = new LinkedHashMap<>();
        boolean unchanged = true;
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path target = folder.resolve(file.getKey());
            Path temporary = stage(target, file.getValue());
            staged.put(target, temporary);
            unchanged &= Files.isRegularFile(target) && Files.mismatch(target, temporary) < 0;
        }
        if (!unchanged) {
            setAside(files.keySet());
        }
        for (Map.Entry<Path, Path> file : staged.entrySet()) {
            Files.move(file.getValue(), file.getKey(), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** Moves the present result away, with any other file that the new one would overwrite. */
    private void setAside(Set<String> incoming) throws IOException {
        List<String> names = Stream.of(List.of(RESULT, REPORT), listedFiles(), incoming)
                .flatMap(Collection::stream)
                .distinct()
                .filter(name -> Files.isRegularFile(folder.resolve(name)))
                .toList();
        if (names.isEmpty()) {
            return;
        }
        Path earlier = Files.createDirectories(folder.resolve(EARLIER));
        Path copy = Files.createDirectory(
                earlier.resolve(".part-" + ProcessHandle.current().pid() + "-" + System.nanoTime()));
        for (String name : names) {
            Files.copy(folder.resolve(name), copy.resolve(name));
        }
        Path place = IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> earlier.resolve(String.valueOf(n)))
                .filter(path -> !Files.exists(path))
                .findFirst()
                .orElseThrow();
        Files.move(copy, place, StandardCopyOption.ATOMIC_MOVE);
        for (String name : names) {
            Files.delete(folder.resolve(name));
        }
        progress.note("the earlier result is kept in " + place);
    }

    private List<String> listedFiles() {
        try {
            return Json.MAPPER.readTree(folder.resolve(RESULT)).path(FILES).propertyNames().stream()
                    .filter(name -> name.matches("[\\w-]+\\.\\w+"))
                    .toList();
        } catch (JacksonException e) {
            return List.of();
        }
    }

    private static Path stage(Path target, String text) throws IOException {
        Files.createDirectories(target.toAbsolutePath().resolveSibling(""));
        Path temporary = target.resolveSibling(
                "." + target.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try (FileChannel channel = FileChannel.open(
                temporary, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
            ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
            channel.force(false);
        } catch (IOException e) {
            Files.deleteIfExists(temporary);
            throw e;
        }
        return temporary;
    }

    private InputException unwritable(IOException cause) {
        return new InputException(
                "cannot write to " + folder + " (" + cause + "); free some space or choose another --out");
    }
}
