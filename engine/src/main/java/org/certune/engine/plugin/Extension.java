package org.certune.engine.plugin;

import org.certune.core.Provider;

/**
 * One provider, as it was found.
 *
 * @param origin the module or jar that it came from, which changes whenever its code does
 */
public record Extension(Class<?> service, Provider<?, ?> provider, String origin) {}
