package org.certune.logs;

import java.util.Optional;

/**
 * Equations that a log is read for. Unlike an emulator they need no inputs, no even clock, and not every output in
 * every experiment.
 *
 * @param sampleTime the model's, if it has one
 */
public record WrittenModel(Optional<Double> sampleTime) {}
