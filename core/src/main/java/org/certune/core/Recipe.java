package org.certune.core;

import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Numbered pieces of work as text, from which another process that holds the same Certune rebuilds them.
 *
 * @param shared the study, the plugins and any emulator; the same text for a whole command, so that it is sent once
 * @param task what sets this work apart, such as a design and a seed
 * @param reader turns the other process's answer into the result of the pieces that it ran
 */
public record Recipe<T>(Supplier<String> shared, String task, Function<String, T> reader) {}
