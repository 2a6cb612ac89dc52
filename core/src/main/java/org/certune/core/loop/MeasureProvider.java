package org.certune.core.loop;

import org.certune.core.Provider;

/** Supplies a type of measure. */
public interface MeasureProvider<O extends Record> extends Provider<O, Measure> {}
