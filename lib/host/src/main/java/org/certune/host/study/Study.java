package org.certune.host.study;

import com.google.common.io.CharStreams;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.host.plugin.Catalog;
import org.mozilla.universalchardet.ReaderFactory;

/**
 * A study file. A command binds only the sections that it needs, inside {@link #locating}, and keys its faults from the
 * study's root.
 */
public record Study(Path file, Node root, Binder binder) {
    private static final int LARGEST_BYTES = 2_000_000;

    public static Study read(Path file, Catalog catalog) {
        Node root = Yaml.document(text(file), file.toString());
        InputException.require(
                root instanceof Node.Mapping && !root.isBlank(),
                file + " is not a study, which has sections such as 'data:'; `certune init LOG` writes one");
        return new Study(file, root, new Binder(catalog));
    }

    /** Refuses a section that none of these records has. */
    public Study requireSectionsOf(List<Class<?>> records) {
        List<String> known = records.stream().flatMap(Study::keys).distinct().toList();
        return locating(() -> {
            root.children()
                    .keySet()
                    .forEach(name -> Spelling.requireAmong(name, known, name, "there is no such section"));
            return this;
        });
    }

    private static Stream<String> keys(Class<?> record) {
        return new OptionType(record).keys().map(Option::key);
    }

    private static String text(Path file) {
        InputException.require(Files.exists(file) && !Files.isDirectory(file), file + ": there is no such study file");
        try (var stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(LARGEST_BYTES + 1);
            InputException.require(
                    bytes.length <= LARGEST_BYTES,
                    file + " is past the limit of " + LARGEST_BYTES + " bytes for a study");
            return CharStreams.toString(ReaderFactory.createBufferedReader(bytes, Charset.forName("windows-1252")));
        } catch (IOException e) {
            throw new InputException(file + " cannot be read: " + e);
        }
    }

    /** The folder that the study's paths are relative to. */
    public Path folder() {
        return file.resolveSibling("");
    }

    public boolean has(String section) {
        return !root.child(section).isBlank();
    }

    /** Binds one section. One that is left out has all its defaults. */
    public <T> Bound<T> section(String name, Class<T> type) {
        return InputException.within(name, () -> binder.bind(root.child(name), type));
    }

    /** Binds a record whose components are named after the sections that a command needs. */
    public <T extends Record> Bound<T> sections(Class<T> type) {
        Map<String, Node> wanted = new LinkedHashMap<>(root.children());
        wanted.keySet().retainAll(keys(type).toList());
        return binder.bind(new Node.Mapping(wanted, root.line()), type);
    }

    /** A copy in which the dotted {@code path} below {@code section} holds {@code value}, read as YAML. */
    public Study with(String section, String path, String value) {
        List<String> keys = new ArrayList<>(List.of(section));
        keys.addAll(root.child(section).keysOf(path));
        return new Study(file, root.with(keys, Yaml.value(value)), binder);
    }

    /** Where the extensions come from that the study names, in any alternative of a {@code choose} too. */
    public List<String> origins() {
        return binder.origins(root);
    }

    /** Runs {@code work}, and turns a keyed fault into a message with file, line and key. */
    public <T> T locating(Supplier<T> work) {
        try {
            return work.get();
        } catch (InputException fault) {
            throw fault.key().isEmpty() ? fault : locate(fault);
        }
    }

    private InputException locate(InputException fault) {
        String place = file.toString();
        Node node = root;
        for (String key : root.keysOf(fault.key())) {
            if (!node.children().containsKey(key)) {
                break;
            }
            node = node.child(key);
            place = node.line() == Node.NO_LINE ? "--set" : file + ":" + node.line();
        }
        return new InputException(place + ": " + fault.key() + ": " + fault.getMessage());
    }
}
