package org.certune.core.loop;

import org.certune.core.Provider;

/** Supplies a type of {@code runner}. */
public interface ScenarioRunnerProvider<O extends Record> extends Provider<O, ScenarioRunner> {}
