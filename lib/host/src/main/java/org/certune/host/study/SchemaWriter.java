package org.certune.host.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.certune.core.Words;
import org.certune.host.plugin.Catalog;
import org.certune.host.plugin.Extension;

/** Writes JSON Schema (draft 7) for what the {@link Binder} accepts, as maps and lists. */
public final class SchemaWriter {
    private static final String TYPE = "type";
    private static final String PROPERTIES = "properties";
    private static final String OTHERS = "additionalProperties";

    /** Where a value stands, which changes what may be written. */
    public enum Place {
        PLAIN,
        /** Any value may be marked for the search. */
        SEARCHED,
        /** Keys may be given elsewhere, so none is required. */
        PARTIAL
    }

    private final Catalog catalog;
    private final Map<String, Object> definitions = new TreeMap<>();

    public SchemaWriter(Catalog catalog) {
        this.catalog = catalog;
    }

    /** What the schemas written so far refer to. */
    public Map<String, Object> definitions() {
        return definitions;
    }

    /** The schema of each of a record's keys. */
    public Map<String, Object> properties(Class<?> record, Place place) {
        Map<String, Object> properties = new LinkedHashMap<>();
        new OptionType(record).keys().forEach(option -> properties.put(option.key(), described(option, place)));
        return properties;
    }

    private Map<String, Object> of(OptionType type, Place place) {
        return of(type, place, Optional.empty());
    }

    private Map<String, Object> of(OptionType type, Place place, Optional<String> defaultType) {
        Map<String, Object> plain = unmarked(type, place, defaultType);
        if (place != Place.SEARCHED) {
            return plain;
        }
        Map<String, Object> choice =
                object(PROPERTIES, object("choose", object(TYPE, "array"), "start", true), OTHERS, false);
        return conditional(
                object(TYPE, "object", "anyOf", List.of(having("tune"), having("choose"))),
                conditional(having("tune"), of(new OptionType(Tunable.Tune.class), Place.PLAIN), choice),
                plain);
    }

    private Map<String, Object> unmarked(OptionType type, Place place, Optional<String> defaultType) {
        OptionType element = type.element();
        return switch (type.form()) {
            case OPTIONAL -> unmarked(element, place, defaultType);
            case LIST -> either("array", object("items", of(element, place)), of(element, place));
            case MAP -> {
                Map<String, Object> named = object(TYPE, "object", OTHERS, of(element, place));
                yield element.raw() == String.class
                        ? either("object", named, of(new OptionType(String[].class), place))
                        : named;
            }
            case EXTENSION -> extension(type, place, defaultType, Map.of());
            case RECORD -> reference(type, place);
            case SCALAR -> scalar(type.raw());
        };
    }

    private static Map<String, Object> scalar(Class<?> type) {
        if (type.isEnum()) {
            return object("enum", Scalars.constants(type).keySet());
        }
        return switch (type.getSimpleName().toLowerCase(Locale.ROOT)) {
            case "double" ->
                object(TYPE, List.of("number", "string"), "pattern", "^[-+]?(\\.inf|[0-9.]+[eE][-+]?[0-9]+)$");
            case "int", "integer", "long" -> object(TYPE, "integer");
            case "boolean" -> object(TYPE, "boolean");
            default -> object(TYPE, List.of("string", "number", "boolean"));
        };
    }

    private Map<String, Object> reference(OptionType record, Place place) {
        String name = record.raw().getName().replace('$', '.') + (place == Place.PLAIN ? "" : "." + Words.of(place));
        // The placeholder ends a record that holds itself.
        if (definitions.putIfAbsent(name, true) == null) {
            definitions.put(name, either("object", keys(record, place, Map.of()), withoutKeys(record, place)));
        }
        return object("$ref", "#/definitions/" + name);
    }

    /** A record written as a mapping, beside the keys of those that it is inlined in. */
    private Map<String, Object> keys(OptionType record, Place place, Map<String, Object> siblings) {
        Map<String, Object> properties = new LinkedHashMap<>(siblings);
        properties.putAll(properties(record.raw(), place == Place.PARTIAL ? Place.PLAIN : place));
        List<String> required = record.options().stream()
                .filter(option -> place != Place.PARTIAL && !option.inline() && option.required())
                .map(Option::key)
                .toList();
        Map<String, Object> schema = object(PROPERTIES, properties, "required", required, OTHERS, false);
        for (Option option : record.options()) {
            if (option.inline() && option.type().form() == OptionType.Form.MAP) {
                schema.put(OTHERS, of(option.type().element(), place));
            } else if (option.inline() && option.type().form() == OptionType.Form.EXTENSION) {
                return extension(option.type(), place, defaultType(option), properties);
            }
        }
        return schema;
    }

    private Map<String, Object> withoutKeys(OptionType record, Place place) {
        return record.shorthand().map(option -> of(option.type(), place)).orElseGet(() -> {
            List<?> items = record.options().stream()
                    .map(option -> described(option, place))
                    .toList();
            return object(TYPE, "array", "items", items, "minItems", items.size(), "maxItems", items.size());
        });
    }

    /** With no {@code type} and no default, as {@code suggest} allows, any keys pass. */
    private Map<String, Object> extension(
            OptionType contract, Place place, Optional<String> defaultType, Map<String, Object> siblings) {
        List<Extension> known = catalog.of(contract.point().provider());
        Map<String, Object> ids = object(
                "enum",
                known.stream().map(extension -> extension.provider().id()).toList());
        Map<String, Object> common = new LinkedHashMap<>(siblings);
        common.put(TYPE, place == Place.SEARCHED ? either("object", object(), ids) : ids);
        List<Object> byType = new ArrayList<>(List.of(object(PROPERTIES, common)));
        for (Extension extension : known) {
            String id = extension.provider().id();
            List<String> required = defaultType.equals(Optional.of(id)) ? List.of() : List.of(TYPE);
            byType.add(object(
                    "if",
                    object(PROPERTIES, object(TYPE, object("const", id)), "required", required),
                    "then",
                    keys(new OptionType(extension.provider().options()), place, common)));
        }
        return either("object", object("allOf", byType), ids);
    }

    private Map<String, Object> described(Option option, Place place) {
        Map<String, Object> schema = object("allOf", List.of(of(option.type(), place, defaultType(option))));
        if (!option.help().isEmpty()) {
            schema.put("description", option.help());
        }
        option.defaultText()
                .ifPresent(text -> schema.put("default", option.fallback().plain()));
        return schema;
    }

    private static Optional<String> defaultType(Option option) {
        return option.type().innermost().form() == OptionType.Form.EXTENSION
                ? Binder.typeOf(option.fallback())
                : Optional.empty();
    }

    private static Map<String, Object> either(String type, Map<String, Object> then, Map<String, Object> otherwise) {
        return conditional(object(TYPE, type), then, otherwise);
    }

    private static Map<String, Object> conditional(Object condition, Object then, Object otherwise) {
        return object("if", condition, "then", then, "else", otherwise);
    }

    private static Map<String, Object> having(String key) {
        return object("required", List.of(key));
    }

    /** Keys and values by turns, kept in order. */
    public static Map<String, Object> object(Object... entries) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < entries.length; i += 2) {
            object.put((String) entries[i], entries[i + 1]);
        }
        return object;
    }
}
