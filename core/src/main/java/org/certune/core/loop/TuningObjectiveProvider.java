package org.certune.core.loop;

import org.certune.core.Provider;

/** Supplies a type of {@code search.objective}. */
public interface TuningObjectiveProvider<O extends Record> extends Provider<O, TuningObjective> {}
