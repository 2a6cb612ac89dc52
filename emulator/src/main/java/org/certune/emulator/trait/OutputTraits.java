package org.certune.emulator.trait;

import java.util.List;
import java.util.Optional;
import org.certune.emulator.model.ProcessBursts;
import org.jspecify.annotations.Nullable;

/**
 * What lies between the smooth dynamics and one output's reading: reading = curve(dynamics + periodic loads) + spike.
 *
 * @param low the least logged reading, where the curves begin
 * @param curves the coefficients of the likeliest {@link StaticCurve}, and then of draws from the posterior; or none
 * @param spikes each spike in the log, as the error in each row that it lasted
 * @param bursts the standard deviation of the noise beyond the usual, in each block of the log; none if it is steady
 * @param processBursts the same where the noise is mostly the process's, which the dynamics then draw
 * @param readings how many readings the spikes were found among
 * @param storedScatter of a compressed log, the scatter of its stored readings, all of which may be the sensor's; else 0
 */
public record OutputTraits(
        double low,
        double high,
        List<double[]> curves,
        List<PeriodicLoad> loads,
        List<double[]> spikes,
        double[] bursts,
        @Nullable ProcessBursts processBursts,
        int readings,
        double storedScatter) {
    public static final OutputTraits NONE =
            new OutputTraits(0, 0, List.of(), List.of(), List.of(), new double[0], null, 0, 0);

    /** A sine of unknown phase, with its period in steps. */
    public record PeriodicLoad(double period, double amplitude) {}

    /** The likeliest curve. */
    public Optional<StaticCurve> curve() {
        return curves.stream().findFirst().map(coefficients -> new StaticCurve(low, high, coefficients));
    }

    /** Whether the reading is that of the smooth dynamics. */
    public boolean plain() {
        return curves.isEmpty() && loads.isEmpty() && spikes.isEmpty() && bursts.length == 0 && storedScatter == 0;
    }
}
