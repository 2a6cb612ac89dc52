package org.certune.emulator.trait;

import java.util.List;
import org.certune.systems.series.Series;
import org.jspecify.annotations.Nullable;

/**
 * What lies between one input's demand and the smooth dynamics.
 *
 * @param valve the likeliest, under which the dynamics were learnt
 * @param valves draws from the posterior. Where the likeliest is ideal, they hold the faults that the log cannot rule out
 * @param gains for each of those valves, the factor on the dynamics' gain with which it gives the log; absent for all 1
 * @param start where a drawn stem rests within its dead band, from −1 to 1
 * @param modes as {@code valves}
 * @param transport none where the dead time is fixed
 * @param leverage how far a unit of the input moves an output in the end, in standard deviations of its noise
 */
public record InputTraits(
        Valve valve,
        List<Valve> valves,
        double @Nullable [] gains,
        double start,
        Resonance mode,
        List<Resonance> modes,
        @Nullable Transport transport,
        double leverage) {
    public static final InputTraits NONE = new InputTraits(
            Valve.IDEAL, List.of(Valve.IDEAL), null, 0, Resonance.NONE, List.of(Resonance.NONE), null, 0);

    /** Whether the likeliest changes what acts on the dynamics. */
    public boolean reshaped() {
        return !valve.ideal() || mode.rings() || transport != null;
    }

    /** What acts on the dynamics in each row of a series, under the likeliest. */
    public double[] acting(Series series, int signal) {
        double[] values = mode.excite(series, valve.positions(series, signal, 0));
        return transport == null ? values : transport.carry(series, values);
    }
}
