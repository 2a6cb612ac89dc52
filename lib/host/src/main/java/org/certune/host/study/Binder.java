package org.certune.host.study;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.certune.core.ExtensionPoint;
import org.certune.core.InputException;
import org.certune.core.Provider;
import org.certune.core.Words;
import org.certune.host.plugin.Catalog;
import org.certune.host.plugin.Extension;

/** Builds options and extensions from nodes, as {@link Provider} describes. Faults are keyed below the node. */
public record Binder(Catalog catalog) {
    private static final String TYPE = "type";

    public <T> Bound<T> bind(Node node, Class<T> type) {
        return bind(node, new OptionType(type), Context.NONE).map(type::cast);
    }

    /** Where the extensions come from whose id is a word of {@code node}, or of a default of such an extension. */
    public List<String> origins(Node node) {
        Set<String> words = node.words().collect(Collectors.toCollection(HashSet::new));
        List<Extension> named;
        do {
            named = catalog.extensions().stream()
                    .filter(extension -> words.contains(extension.provider().id()))
                    .toList();
        } while (words.addAll(named.stream()
                .flatMap(extension ->
                        defaultWords(new OptionType(extension.provider().options()), new HashSet<>()))
                .toList()));
        return named.stream().map(Extension::origin).distinct().sorted().toList();
    }

    private static Stream<String> defaultWords(OptionType type, Set<OptionType> seen) {
        return !seen.add(type)
                ? Stream.of()
                : type.options().stream()
                        .flatMap(option -> Stream.concat(
                                option.fallback().words(),
                                defaultWords(option.type().innermost(), seen)));
    }

    /**
     * What a component's record adds to its node.
     *
     * @param fallback the component's default
     * @param siblings the keys that an inline component's record takes for itself
     */
    record Context(Node fallback, List<String> siblings) {
        static final Context NONE = new Context(Node.empty(), List.of());
    }

    Bound<Object> bind(Node node, OptionType type, Context context) {
        return switch (type.form()) {
            case OPTIONAL -> bind(node, type.element(), context).map(value -> present(value, type.raw()));
            case LIST ->
                list(node, type.element())
                        .map(items -> type.raw().isArray()
                                ? toArray(items, type.element().raw())
                                : items);
            case MAP -> map(node, type.element());
            case EXTENSION -> extension(node, type.point(), context);
            case RECORD -> new RecordBinder(this, type).bind(node, context.siblings());
            case SCALAR -> scalar(node, type.raw());
        };
    }

    private static Object present(Object value, Class<?> optional) {
        if (optional == OptionalDouble.class) {
            return OptionalDouble.of((Double) value);
        }
        return optional == OptionalInt.class ? OptionalInt.of((Integer) value) : Optional.of(value);
    }

    private static Bound<Object> scalar(Node node, Class<?> type) {
        String kind = Scalars.kind(type)
                .orElseThrow(() -> new InputException("an option cannot be of the type " + type.getName()));
        if (!(node instanceof Node.Scalar scalar)) {
            throw mismatch(kind, node);
        }
        Object value = Scalars.read(scalar.text(), type);
        return new Bound<>(value, value instanceof Enum<?> constant ? Words.of(constant) : value);
    }

    static InputException mismatch(String expected, Node found) {
        Set<String> keys = found.children().keySet();
        if (keys.contains("tune") || keys.contains("choose")) {
            return new InputException("only a controller's options can be searched; give " + expected);
        }
        String what;
        if (found instanceof Node.Scalar scalar) {
            what = "'" + scalar.text() + "'";
        } else if (found instanceof Node.Sequence) {
            what = "a list of " + keys.size();
        } else {
            what = keys.isEmpty() ? "nothing" : "{" + String.join(": ..., ", keys) + ": ...}";
        }
        return new InputException("expected " + expected + ", but found " + what);
    }

    /** A bare value stands for a list of one. */
    private Bound<List<Object>> list(Node node, OptionType element) {
        Collection<Bound<Object>> items = node instanceof Node.Sequence
                ? each(node.children(), element).values()
                : List.of(bind(node, element, Context.NONE));
        return new Bound<>(
                items.stream().map(Bound::value).toList(),
                items.stream().map(Bound::settings).toList());
    }

    private static Object toArray(List<Object> items, Class<?> element) {
        Object array = Array.newInstance(element, items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    private Bound<Object> map(Node node, OptionType element) {
        Map<String, Node> entries = node.children();
        if (!(node instanceof Node.Mapping)) {
            if (element.raw() != String.class) {
                throw mismatch("names with values, as in {name: value}", node);
            }
            entries = selfNamed(node);
        }
        Map<String, Object> values = new LinkedHashMap<>();
        Map<String, Object> settings = new LinkedHashMap<>();
        each(entries, element).forEach((key, bound) -> {
            values.put(key, bound.value());
            settings.put(key, bound.settings());
        });
        return new Bound<>(Collections.unmodifiableMap(values), settings);
    }

    /** A list of names stands for the map from each to itself. */
    private Map<String, Node> selfNamed(Node node) {
        Map<String, Node> entries = new LinkedHashMap<>();
        for (Object name : list(node, new OptionType(String.class)).value()) {
            Node earlier = entries.put(name.toString(), new Node.Scalar(name.toString(), node.line()));
            InputException.require(earlier == null, "'" + name + "' is listed twice; list it once");
        }
        return entries;
    }

    private Map<String, Bound<Object>> each(Map<String, Node> nodes, OptionType type) {
        Map<String, Bound<Object>> bound = new LinkedHashMap<>();
        nodes.forEach((key, child) ->
                bound.put(key, InputException.within(key, () -> bind(child, type, Context.NONE))));
        return bound;
    }

    /** A bare name stands for that type with its default options. */
    private Bound<Object> extension(Node node, ExtensionPoint point, Context context) {
        if (node instanceof Node.Sequence) {
            throw mismatch("a " + point.name() + ", as in {type: NAME}", node);
        }
        Map<String, Node> options = new LinkedHashMap<>(node.children());
        options.remove(TYPE);
        Extension extension = find(point, typeOf(node).or(() -> typeOf(context.fallback())));
        List<String> siblings =
                Stream.concat(context.siblings().stream(), Stream.of(TYPE)).toList();
        Provider<?, ?> provider = extension.provider();
        Bound<Object> bound = extension.run(() -> new RecordBinder(this, new OptionType(provider.options()))
                .bind(new Node.Mapping(options, node.line()), siblings));
        Map<Object, Object> settings = new LinkedHashMap<>(Map.of(TYPE, provider.id()));
        settings.putAll((Map<?, ?>) bound.settings());
        return new Bound<>(
                extension.withContext(extension.run(() -> create(provider, bound.value(), extension))), settings);
    }

    static Optional<String> typeOf(Node node) {
        Node type = node instanceof Node.Scalar ? node : node.child(TYPE);
        return type.isBlank()
                ? Optional.empty()
                : Optional.of(InputException.within(
                        TYPE, () -> (String) scalar(type, String.class).value()));
    }

    private Extension find(ExtensionPoint point, Optional<String> type) {
        List<Extension> known = catalog.of(point.provider());
        List<String> ids =
                known.stream().map(extension -> extension.provider().id()).toList();
        String id = type.orElseThrow(() ->
                new InputException("the " + point.name() + " needs a 'type'; choose from " + String.join(", ", ids)));
        Spelling.requireAmong(
                id, ids, TYPE, "there is no " + point.name() + " of type '" + id + "' (a plugin needs --plugins DIR)");
        return known.get(ids.indexOf(id));
    }

    private static <O extends Record> Object create(Provider<O, ?> provider, Object options, Extension extension) {
        try {
            return Objects.requireNonNull(provider.create(provider.options().cast(options)), "it built nothing");
        } catch (IllegalArgumentException refusal) {
            throw refusal;
        } catch (RuntimeException | LinkageError thrown) {
            throw new InputException(TYPE, "'" + provider.id() + "' from " + extension.place() + " failed: " + thrown);
        }
    }
}
