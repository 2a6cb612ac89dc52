package org.certune.core.design;

import org.certune.core.Provider;

/** Supplies a type of {@code model}. */
public interface StateSpaceModelProvider<O extends Record> extends Provider<O, StateSpaceModel> {}
