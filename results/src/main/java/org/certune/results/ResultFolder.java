package org.certune.results;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.certune.core.Progress;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes the {@code --out} folder. {@code result.json} is written last and holds the digest of every other file of its
 * result, so a reader never mistakes a half-written result for a whole one. A different result that was there before
 * is first copied to {@code earlier/N}. One run at a time writes to a folder, and none touches a file of the user's.
 */
public final class ResultFolder {
    /** The version of the folder's layout. */
    static final int FORMAT_VERSION = 1;

    public static final String RESULT = "result.json";
    public static final String REPORT = "report.html";

    static final String FILES = "files";
    static final String CHECKSUM = "checksum";
    static final String CACHE = "cache";

    private final Path folder;
    private final Progress progress;
    private final OwnFiles own;
    private final Staging staging;
    private @Nullable FolderLock lock;
    private int holds;
    private boolean created;

    /** Whether a report follows the result, and the result's files that wait to be stored with it. */
    private boolean reportFollows;

    private final Map<String, String> waiting = new LinkedHashMap<>();

    public ResultFolder(Path folder, Progress progress) {
        this.folder = folder;
        this.progress = progress;
        this.own = new OwnFiles(folder);
        this.staging = new Staging(folder);
    }

    public Path path() {
        return folder;
    }

    /** What a command does. */
    public interface Work<T, E extends Exception> {
        T run() throws E;
    }

    /** Runs all of a command's work with the folder to itself. A folder that cannot take its result is refused first. */
    public <T, E extends Exception> T claim(String command, Work<T, E> work) throws E {
        hold();
        try {
            own.requireRoomFor(command);
            reportFollows = OwnFiles.writesReport(command);
            return work.run();
        } finally {
            try {
                reportFollows = false;
                store();
            } finally {
                release();
            }
        }
    }

    /**
     * Stores a finished result, and returns the text of its {@code result.json}. Where a {@link #report} follows, the
     * two are stored together.
     *
     * @param result a record whose components become the fields
     * @param files the text of the result's other files, by name
     */
    public String publish(String command, Record result, Map<String, String> files) {
        ObjectNode fields = Json.MAPPER
                .createObjectNode()
                .put("formatVersion", FORMAT_VERSION)
                .put("command", command);
        fields.setAll(Json.MAPPER.<ObjectNode>valueToTree(result));
        ObjectNode digests = fields.putObject(FILES);
        new TreeMap<>(files).forEach((name, text) -> digests.put(name, Digest.ofText(text)));
        String json = Json.pretty(fields.put(CHECKSUM, checksum(Json.compact(fields))));
        waiting.putAll(files);
        waiting.put(RESULT, json);
        if (!reportFollows) {
            store();
        }
        return json;
    }

    /** Completes the result that was just published. */
    public void report(String html) {
        String json = Objects.requireNonNull(waiting.remove(RESULT), "no result waits for a report");
        waiting.put(REPORT, html);
        waiting.put(RESULT, json);
        store();
    }

    private void store() {
        Map<String, String> files = new LinkedHashMap<>(waiting);
        waiting.clear();
        if (!files.isEmpty()) {
            change(() -> {
                own.requireRoomFor(files.keySet());
                staging.replace(own.present(), files)
                        .ifPresent(place -> progress.note("the earlier result is kept in " + place));
            });
        }
    }

    /** The digest of a result's fields, whatever their layout. Numbers keep their text, which differs between Javas. */
    static String checksum(String json) {
        StringWriter compact = new StringWriter();
        try (JsonParser parser = Json.MAPPER.createParser(json);
                JsonGenerator copy = Json.MAPPER.createGenerator(compact)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (parser.streamReadContext().getNestingDepth() == 1 && CHECKSUM.equals(parser.currentName())) {
                    continue;
                }
                if (token.isNumeric()) {
                    copy.writeNumber(parser.getString());
                } else {
                    copy.copyCurrentEvent(parser);
                }
            }
        }
        return Digest.ofText("[" + compact + "]");
    }

    /** The newest of the results that were set aside in {@code folder} that has this file. */
    public static Optional<Path> latestEarlier(Path folder, String file) {
        return Staging.earlierPlaces(folder)
                .takeWhile(Files::exists)
                .filter(place -> Files.exists(place.resolve(file)))
                .reduce((older, newer) -> newer);
    }

    /** Keeps unfinished or reusable work, under the digest of all that it depends on, unless its place is taken. */
    public void keep(String name, String digest, Object work) {
        String path = CACHE + "/" + name;
        if (!Files.isRegularFile(folder.resolve(CACHE)) && (!Files.exists(folder.resolve(path)) || own.isOwn(path))) {
            change(() -> staging.write(path, digest + "\n" + Json.compact(work)));
        }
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

    private interface Change {
        void make() throws IOException;
    }

    private synchronized void change(Change change) {
        hold();
        try {
            staging.clear();
            change.make();
        } catch (IOException fault) {
            throw WriteFaults.explain(folder, fault);
        } finally {
            release();
        }
    }

    private synchronized void hold() {
        try {
            if (holds++ == 0) {
                created = !Files.exists(folder);
                lock = FolderLock.acquire(
                        folder, () -> progress.note("waiting for another run that writes to " + folder));
                staging.clear();
            }
        } catch (IOException fault) {
            release();
            throw WriteFaults.explain(folder, fault);
        }
    }

    /** A new folder that is still empty goes again. */
    private synchronized void release() {
        if (--holds > 0 || lock == null) {
            return;
        }
        try (FolderLock held = lock) {
            lock = null;
            staging.clear();
        } catch (IOException fault) {
            // Whatever is left is cleared by the next run.
        }
        if (created) {
            folder.toFile().delete();
        }
    }
}
