package org.certune.emulator.trait;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.certune.emulator.model.ProcessBursts;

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

    /** By output, for those that have them. */
    Map<Integer, ProcessBursts> processBursts() {
        Map<Integer, ProcessBursts> found = new HashMap<>();
        for (int output = 0; output < outputs.size(); output++) {
            ProcessBursts bursts = outputs.get(output).processBursts();
            if (bursts != null) {
                found.put(output, bursts);
            }
        }
        return found;
    }
}
