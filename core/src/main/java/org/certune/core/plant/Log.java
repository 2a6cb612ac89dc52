package org.certune.core.plant;

import java.util.List;

/**
 * A plant's record at the controller's period, in the log's units. Row k holds the outputs measured at k and the inputs
 * applied from k to k + 1.
 *
 * @param runs unbroken stretches, each as {@code [signal][row]}; a missing value is NaN
 */
public record Log(Signals signals, double period, List<double[][]> runs) {
    public Log {
        runs = List.copyOf(runs);
    }
}
