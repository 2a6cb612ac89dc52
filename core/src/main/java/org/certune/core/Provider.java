package org.certune.core;

import java.util.stream.Stream;

/**
 * The shape of every plugin: an id, an options record and a factory. The host binds a study's keys to the record's
 * components, so defaults, help, "did you mean" and {@code {tune: ...}} need no code in the plugin.
 *
 * <p>A component may be a number, boolean, string, enum (spelt in kebab case), {@link Interval}, list, array, map with
 * string keys, record, or any type marked {@link ExtensionPoint}. It is required unless it has a {@link Default} or is
 * an optional, a list or a map, which are empty when left out unless they are {@link Required}. The record's constructor refuses bad values by throwing
 * {@link InputException} or {@link IllegalArgumentException}.
 *
 * @param <O> the options
 * @param <T> what is built, a type marked {@link ExtensionPoint}
 */
public interface Provider<O extends Record, T> {
    /** The name that a study gives as {@code type}; unique within the extension point. */
    String id();

    /** The record that {@link #create} takes. A provider that is generic in it must say which it is. */
    @SuppressWarnings("unchecked")
    default Class<O> options() {
        return (Class<O>) Stream.of(getClass().getMethods())
                .filter(method -> method.getName().equals("create") && method.getParameterCount() == 1)
                .map(method -> method.getParameterTypes()[0])
                .filter(Class::isRecord)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(getClass().getName() + " must override options()"));
    }

    T create(O options);
}
