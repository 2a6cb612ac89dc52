package org.certune.core.design;

import org.certune.core.Provider;

/** Supplies a {@code criterion}. */
public interface DesignCriterionProvider<O extends Record> extends Provider<O, DesignCriterion> {}
