package org.certune.sampling.measure;

import org.certune.core.Help;

/** The options of a measure that needs only its signal. */
public record SignalOptions(
        @Help("The signal that is measured.") String signal) {}
