package org.certune.host.study;

import java.lang.reflect.Constructor;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Shorthand;

/** Builds one record from its keys, from a bare value for its {@link Shorthand}, or from a list of its components. */
final class RecordBinder {
    private final Binder binder;
    private final OptionType type;
    private final List<String> keys;

    RecordBinder(Binder binder, OptionType type) {
        this.binder = binder;
        this.type = type;
        this.keys = type.options().stream()
                .filter(option -> !option.inline())
                .map(Option::key)
                .toList();
    }

    Bound<Object> bind(Node node, List<String> siblings) {
        Optional<Option> shorthand = type.shorthand();
        if (node instanceof Node.Mapping) {
            return fromKeys(node.children(), siblings);
        }
        if (shorthand.isPresent()) {
            return fromShorthand(node, shorthand.get(), siblings);
        }
        if (node instanceof Node.Sequence sequence && sequence.items().size() == keys.size()) {
            Map<String, Node> named = new LinkedHashMap<>();
            sequence.items().forEach(item -> named.put(keys.get(named.size()), item));
            Bound<Object> bound = fromKeys(named, siblings);
            return new Bound<>(bound.value(), List.copyOf(((Map<?, ?>) bound.settings()).values()));
        }
        boolean asList = node instanceof Node.Sequence || type.raw() == Interval.class;
        throw Binder.mismatch(
                asList ? "[" + String.join(", ", keys) + "]" : "{" + String.join(": ..., ", keys) + ": ...}", node);
    }

    /** The study never spelt the component's name, so a fault does not either. */
    private Bound<Object> fromShorthand(Node node, Option option, List<String> siblings) {
        String name = option.inline() ? "type" : option.key();
        try {
            return fromKeys(Map.of(name, node), siblings);
        } catch (InputException fault) {
            throw new InputException(
                    fault.key().replaceFirst("^" + name + "(\\.|$)", ""), String.valueOf(fault.getMessage()));
        }
    }

    private Bound<Object> fromKeys(Map<String, Node> given, List<String> siblings) {
        List<String> known = Stream.concat(keys.stream(), siblings.stream()).toList();
        Map<String, Node> others = new LinkedHashMap<>(given);
        others.keySet().removeAll(keys);
        if (keys.size() == type.options().size() && !others.isEmpty()) {
            String unknown = others.keySet().iterator().next();
            throw new InputException(unknown, "there is no such key; " + Spelling.suggest(unknown, known));
        }
        List<Object> arguments = new ArrayList<>();
        Map<Object, Object> settings = new LinkedHashMap<>();
        for (Option option : type.options()) {
            Optional<Bound<Object>> bound = option.inline() ? inline(option, others, known) : keyed(option, given);
            arguments.add(bound.map(Bound::value).or(option.type()::empty).orElseThrow());
            bound.map(Bound::settings)
                    .ifPresent(own -> settings.putAll(option.inline() ? (Map<?, ?>) own : Map.of(option.key(), own)));
        }
        return new Bound<>(construct(arguments), settings);
    }

    /** An extension whose type is left out is its default, with the given keys laid over it. */
    private Optional<Bound<Object>> inline(Option option, Map<String, Node> given, List<String> siblings) {
        if (given.isEmpty() && option.type().empty().isPresent()) {
            return Optional.empty();
        }
        boolean byDefault = option.type().form() == OptionType.Form.EXTENSION && !given.containsKey("type");
        Map<String, Node> all =
                new LinkedHashMap<>(byDefault ? option.fallback().children() : Map.of());
        all.putAll(given);
        return Optional.of(binder.bind(Node.of(all), option.type(), new Binder.Context(option.fallback(), siblings)));
    }

    private Optional<Bound<Object>> keyed(Option option, Map<String, Node> given) {
        Node written = given.get(option.key());
        InputException.require(
                written != null || !option.required(),
                option.key(),
                "this key is missing; add it" + (option.help().isEmpty() ? "" : ". " + option.help()));
        boolean leftOut = written == null || (written.isBlank() && option.type().takesKeys());
        if (leftOut && option.fallback().isBlank() && option.type().empty().isPresent()) {
            return Optional.empty();
        }
        Node node = written == null || leftOut ? option.fallback() : written;
        return Optional.of(InputException.within(
                option.key(),
                () -> binder.bind(node, option.type(), new Binder.Context(option.fallback(), List.of()))));
    }

    private Object construct(List<Object> arguments) {
        String name = type.raw().getName();
        try {
            Constructor<?> constructor = type.raw()
                    .getDeclaredConstructor(type.options().stream()
                            .map(option -> option.type().raw())
                            .toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor.newInstance(arguments.toArray());
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof IllegalArgumentException refusal
                    ? refusal
                    : new InputException(name + " threw " + e.getCause());
        } catch (ReflectiveOperationException | InaccessibleObjectException e) {
            throw new InputException(name + " cannot be built; its module must export or open its package");
        }
    }
}
