package org.certune.engine.emulator;

import org.certune.core.plant.Emulator;
import org.certune.core.plant.Log;

/**
 * An emulator with the log that it came from.
 *
 * @param settings the {@code emulator} section with its defaults filled in
 * @param dataDigest the digest of the log
 */
public record Fitted(Log log, Emulator emulator, Object settings, String dataDigest) {}
