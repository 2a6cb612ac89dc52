package org.certune.core.search;

import org.certune.core.Provider;

/** Supplies a search strategy. */
public interface SearchStrategyProvider<O extends Record> extends Provider<O, SearchStrategy> {}
