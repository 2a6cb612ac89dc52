package org.certune.emulator.trait;

import java.util.List;

/**
 * All that a plant has around its smooth dynamics, as plain data. A drawn plant is: demand → valve → resonance → transport →
 * dynamics → periodic load → curve → spikes → reading.
 */
public record Traits(List<InputTraits> inputs, List<OutputTraits> outputs) {
    /** Whether any changes more than the noise, and so what the dynamics learn. */
    public boolean reshaped() {
        return inputs.stream().anyMatch(InputTraits::reshaped)
                || outputs.stream()
                        .anyMatch(output ->
                                !output.curves().isEmpty() || !output.loads().isEmpty());
    }

    /** Whether the log shows any, as against leaving room for some. */
    public boolean shown() {
        return reshaped() || !outputs.stream().allMatch(OutputTraits::plain);
    }
}
