package org.certune.emulator;

import java.util.List;
import org.certune.core.plant.Signals;
import org.certune.emulator.model.DataRange;
import org.certune.emulator.model.OutputFit;
import org.certune.emulator.trait.Traits;
import org.jspecify.annotations.Nullable;

/**
 * A fitted emulator as plain data. This is a stored format: a component may be added to it or to its parts only if an
 * absent one means what was done before.
 *
 * @param outputs each output's committee, the best first
 * @param traits what lies around those models; absent from format 1, for a short log, and with an exact process
 * @param ramps how the logged inputs moved between their samples; absent from format 1, in which they were held
 */
public record GpSnapshot(
        Signals signals,
        double period,
        int transitions,
        List<List<OutputFit>> outputs,
        DataRange range,
        @Nullable Traits traits,
        @Nullable InputRamps ramps) {
    static final int VERSION = 1;

    /** The mean is that of each committee's best. The other members rest on logged rows of their own. */
    GpSnapshot withoutRunnersUp() {
        return new GpSnapshot(
                signals,
                period,
                transitions,
                outputs.stream().map(committee -> committee.subList(0, 1)).toList(),
                range,
                traits,
                ramps);
    }
}
