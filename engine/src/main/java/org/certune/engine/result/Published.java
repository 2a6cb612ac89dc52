package org.certune.engine.result;

/** A result that is in its folder, with the text of its {@code result.json}. */
public record Published<T>(T result, String json) {}
