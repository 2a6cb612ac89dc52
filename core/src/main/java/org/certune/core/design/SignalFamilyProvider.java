package org.certune.core.design;

import org.certune.core.Provider;

/** Supplies a type of {@code signal}. */
public interface SignalFamilyProvider<O extends Record> extends Provider<O, SignalFamily> {}
