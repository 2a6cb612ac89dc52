package org.certune.core.search;

import org.certune.core.Provider;

/** Supplies a surrogate model. */
public interface SurrogateProvider<O extends Record> extends Provider<O, Surrogate> {}
