package org.certune.host.study;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.certune.core.ExtensionPoint;
import org.certune.core.Interval;

/** A Java type as a study sees it. Binding, the list of plugins and the schema all read this one model. */
record OptionType(Type type) {
    enum Form {
        SCALAR,
        OPTIONAL,
        LIST,
        MAP,
        EXTENSION,
        RECORD
    }

    private static final Map<Class<?>, Object> EMPTY = Map.of(
            Optional.class, Optional.empty(),
            OptionalDouble.class, OptionalDouble.empty(),
            OptionalInt.class, OptionalInt.empty(),
            List.class, List.of(),
            Map.class, Map.of());

    private static final ClassValue<List<Option>> OPTIONS = new ClassValue<>() {
        @Override
        protected List<Option> computeValue(Class<?> type) {
            return Stream.ofNullable(type.getRecordComponents())
                    .flatMap(Stream::of)
                    .map(Option::of)
                    .toList();
        }
    };

    Class<?> raw() {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    Form form() {
        Class<?> raw = raw();
        if (raw == List.class || raw.isArray()) {
            return Form.LIST;
        } else if (EMPTY.containsKey(raw)) {
            return raw == Map.class ? Form.MAP : Form.OPTIONAL;
        } else if (raw.isAnnotationPresent(ExtensionPoint.class)) {
            return Form.EXTENSION;
        }
        return raw.isRecord() ? Form.RECORD : Form.SCALAR;
    }

    /** What an optional, a list or a map holds; anything else is its own element. */
    OptionType element() {
        if (raw() == OptionalDouble.class || raw() == OptionalInt.class) {
            return new OptionType(raw() == OptionalInt.class ? int.class : double.class);
        } else if (type instanceof ParameterizedType generic && EMPTY.containsKey(raw())) {
            return new OptionType(generic.getActualTypeArguments()[form() == Form.MAP ? 1 : 0]);
        }
        return raw().isArray() ? new OptionType(raw().getComponentType()) : this;
    }

    OptionType innermost() {
        return element().equals(this) ? this : element().innermost();
    }

    /** The value of an option that is left out and has no default, for the types that have one. */
    Optional<Object> empty() {
        return Optional.ofNullable(EMPTY.get(raw()));
    }

    /** Whether {@code {}} can be a value of this type. */
    boolean takesKeys() {
        return form() == Form.OPTIONAL ? element().takesKeys() : form() != Form.SCALAR;
    }

    ExtensionPoint point() {
        return raw().getAnnotation(ExtensionPoint.class);
    }

    /** A record's components; none for any other type. */
    List<Option> options() {
        return OPTIONS.get(raw());
    }

    /** A record's keys, with those of an inline record in its place. */
    Stream<Option> keys() {
        return options().stream()
                .flatMap(option -> option.inline() ? option.type().innermost().keys() : Stream.of(option));
    }

    /** The component that takes a bare value in place of the whole record. */
    Optional<Option> shorthand() {
        return options().stream()
                .filter(option -> option.shorthand() || option.inline())
                .findFirst();
    }

    /** What it takes, in words. */
    String describe() {
        return switch (form()) {
            case OPTIONAL -> element().describe();
            case LIST -> "[" + element().describe() + ", ...]";
            case MAP -> "{NAME: " + element().describe() + "}";
            case EXTENSION -> "any " + point().name();
            case RECORD -> bareForm() + (raw() == Interval.class ? "[%s]" : "{%s}").formatted(keyNames());
            case SCALAR -> Scalars.kind(raw()).orElse("a " + raw().getName() + ", which no study can give");
        };
    }

    private String bareForm() {
        return shorthand()
                .filter(Option::shorthand)
                .map(option -> option.type().describe() + " or ")
                .orElse("");
    }

    private String keyNames() {
        boolean named = options().stream()
                .anyMatch(option -> option.inline() && option.type().form() == Form.MAP);
        return Stream.concat(keys().map(Option::key), Stream.of("NAME").filter(any -> named))
                .collect(Collectors.joining(", "));
    }
}
