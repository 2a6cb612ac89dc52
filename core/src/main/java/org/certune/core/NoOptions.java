package org.certune.core;

/** The options of a provider that has none. */
public record NoOptions() {}
