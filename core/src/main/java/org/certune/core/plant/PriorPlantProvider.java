package org.certune.core.plant;

import org.certune.core.Provider;

/** The service by which a module offers a {@link PriorPlant}. */
public interface PriorPlantProvider<O extends Record> extends Provider<O, PriorPlant> {}
