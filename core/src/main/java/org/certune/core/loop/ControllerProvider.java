package org.certune.core.loop;

import org.certune.core.Provider;

/** Supplies a type of {@code controller}. */
public interface ControllerProvider<O extends Record> extends Provider<O, ControlLaw> {}
