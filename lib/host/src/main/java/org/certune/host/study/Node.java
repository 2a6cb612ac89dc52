package org.certune.host.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A piece of a study as it was written. It is immutable. */
public sealed interface Node {
    /** The line of a node that stands in no file. */
    int NO_LINE = 0;

    static Node empty() {
        return new Mapping(Map.of(), NO_LINE);
    }

    /** A value that stands in no file. */
    static Node of(String text) {
        return new Scalar(text, NO_LINE);
    }

    static Node of(Map<String, Node> entries) {
        return new Mapping(entries, NO_LINE);
    }

    /** The line, from 1; for the value of a key, the key's line. */
    int line();

    /** A word or a number, kept as text until its type is known. */
    record Scalar(String text, int line) implements Node {}

    record Sequence(List<Node> items, int line) implements Node {}

    /** Keys in the order written.  */
    record Mapping(Map<String, Node> entries, int line) implements Node {}

    /** The children by key, or by index from 0. */
    default Map<String, Node> children() {
        if (this instanceof Sequence sequence) {
            Map<String, Node> byIndex = new LinkedHashMap<>();
            sequence.items().forEach(item -> byIndex.put(String.valueOf(byIndex.size()), item));
            return byIndex;
        }
        return this instanceof Mapping mapping ? mapping.entries() : Map.of();
    }

    /** Whether this is {@code {}}, or stands for a key that was left out. */
    default boolean isBlank() {
        return this instanceof Mapping mapping && mapping.entries().isEmpty();
    }

    /** The child, or an empty mapping. */
    default Node child(String key) {
        return children().getOrDefault(key, empty());
    }

    /** The text of every scalar here and below. */
    default Stream<String> words() {
        return this instanceof Scalar scalar
                ? Stream.of(scalar.text())
                : children().values().stream().flatMap(Node::words);
    }

    /** Splits a dotted path into keys. Names may hold dots, so the longest key that is here wins. */
    default List<String> keysOf(String path) {
        String first = children().keySet().stream()
                .filter(key -> path.equals(key) || path.startsWith(key + "."))
                .max(Comparator.comparingInt(String::length))
                .orElse(path.contains(".") ? path.substring(0, path.indexOf('.')) : path);
        List<String> keys = new ArrayList<>(List.of(first));
        if (first.length() < path.length()) {
            keys.addAll(child(first).keysOf(path.substring(first.length() + 1)));
        }
        return keys;
    }

    /** A copy with {@code value} at the end of {@code keys}, which are created as needed. */
    default Node with(List<String> keys, Node value) {
        if (keys.isEmpty()) {
            return value;
        }
        Map<String, Node> changed = new LinkedHashMap<>(children());
        boolean replaces = changed.containsKey(keys.get(0));
        changed.put(keys.get(0), child(keys.get(0)).with(keys.subList(1, keys.size()), value));
        return replaces && this instanceof Sequence
                ? new Sequence(List.copyOf(changed.values()), line())
                : new Mapping(changed, line());
    }

    /** As maps, lists, numbers, booleans and strings, for a result. */
    default Object plain() {
        return plain(Scalars::guess);
    }

    /** As maps, lists and the text that was written, which reads back as the same nodes. */
    default Object texts() {
        return plain(text -> text);
    }

    private Object plain(Function<String, Object> value) {
        if (this instanceof Scalar scalar) {
            return value.apply(scalar.text());
        }
        Map<String, Object> plain = new LinkedHashMap<>();
        children().forEach((key, child) -> plain.put(key, child.plain(value)));
        return this instanceof Sequence ? List.copyOf(plain.values()) : plain;
    }
}
