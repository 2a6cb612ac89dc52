package org.certune.host.study;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.RecordComponent;
import java.util.Optional;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.Inline;
import org.certune.core.Key;
import org.certune.core.Required;
import org.certune.core.Shorthand;

/**
 * A record's component as a study sees it.
 *
 * @param fallback {@code defaultText} as a node, or an empty mapping
 */
record Option(
        String key,
        OptionType type,
        Optional<String> defaultText,
        Node fallback,
        String help,
        boolean required,
        boolean inline,
        boolean shorthand) {
    static Option of(RecordComponent component) {
        Optional<String> defaultText =
                Optional.ofNullable(component.getAnnotation(Default.class)).map(Default::value);
        Key key = component.getAnnotation(Key.class);
        OptionType type = new OptionType(component.getGenericType());
        return new Option(
                key == null ? component.getName() : key.value(),
                type,
                defaultText,
                defaultText.filter(text -> !text.isBlank()).map(Yaml::value).orElse(Node.empty()),
                helpOf(component),
                defaultText.isEmpty() && (type.empty().isEmpty() || component.isAnnotationPresent(Required.class)),
                component.isAnnotationPresent(Inline.class),
                component.isAnnotationPresent(Shorthand.class));
    }

    static String helpOf(AnnotatedElement element) {
        return Optional.ofNullable(element.getAnnotation(Help.class))
                .map(Help::value)
                .orElse("");
    }
}
