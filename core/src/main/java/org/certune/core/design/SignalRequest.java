package org.certune.core.design;

import java.util.List;
import org.certune.core.Seed;

/**
 * What a {@link SignalFamily} is asked for.
 *
 * @param length the values per input; under a dwell time the host holds each for several samples
 * @param seed the source of a random family's draws, which are the same at every point
 */
public record SignalRequest(List<String> inputs, int length, Seed seed, Assessor assessor) {
    public SignalRequest {
        inputs = List.copyOf(inputs);
    }
}
