package org.certune.core.search;

import org.certune.core.Provider;

/** Supplies an acquisition function. */
public interface AcquisitionProvider<O extends Record> extends Provider<O, Acquisition> {}
