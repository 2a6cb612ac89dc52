package org.certune.emulator.trait;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import org.certune.emulator.model.ProcessBursts;
import org.certune.numerics.Tabulate;
import org.jspecify.annotations.Nullable;

/** The curve, the periodic loads and the spikes of one output in one run of one drawn plant. */
final class DrawnOutput {
    /** Standard deviations of logarithms: of a load's amplitude, and of the scatter of a compressed log. */
    private static final double SIZE_ERROR = 0.1;

    /** That of a plant's spikes about the logged ones, if the log has only one. It falls as 1/√count. */
    private static final double SPIKE_ERROR = 0.6;

    private final OutputTraits traits;
    private final @Nullable StaticCurve curve;
    private final RandomGenerator noise;
    private final double[] amplitudes;
    private final double[] phases;
    private final double spikeRate;
    private final double spikeScale;
    private final double hiddenSd;

    /** The row of the log from which this run takes its bursts. */
    private final int firstRow;

    private double[] spike = new double[0];
    private double spikeSign;
    private int spikeAge;

    /** {@code sensorSd} is the noise that the dynamics' own sensor already has. */
    DrawnOutput(
            OutputTraits traits,
            List<StaticCurve> curves,
            double sensorSd,
            RandomGenerator plant,
            RandomGenerator noise) {
        this.traits = traits;
        this.noise = noise;
        curve = curves.isEmpty() ? null : curves.get(plant.nextInt(curves.size()));
        double size = Math.exp(SIZE_ERROR * plant.nextGaussian());
        amplitudes = Tabulate.values(traits.loads(), load -> size * load.amplitude());
        phases = noise.doubles(amplitudes.length, 0, 2 * Math.PI).toArray();
        // The posterior of a Poisson rate after k events, from a flat prior, is Gamma(k + 1).
        int seen = traits.spikes().size();
        spikeRate = seen == 0
                ? 0
                : DoubleStream.generate(plant::nextExponential).limit(seen + 1).sum() / traits.readings();
        spikeScale = Math.exp(SPIKE_ERROR / Math.sqrt(Math.max(1, seen)) * plant.nextGaussian());
        double unexplained = Math.pow(size * traits.storedScatter(), 2) - sensorSd * sensorSd;
        hiddenSd = Math.sqrt(Math.max(0, unexplained) * plant.nextDouble());
        firstRow = noise.nextInt(Math.max(1, traits.bursts().length * ProcessBursts.ROWS));
    }

    /** Takes the loads' phases as known. */
    void lock(double[] known) {
        System.arraycopy(known, 0, phases, 0, phases.length);
    }

    double latent(double reading) {
        return curve == null ? reading : curve.latent(reading);
    }

    double reading(double latent) {
        return curve == null ? latent : curve.reading(latent);
    }

    /** dz/dy. */
    double slope(double reading) {
        return curve == null ? 1 : curve.slope(reading);
    }

    /** What the sensor reads at this step, each of which is asked for once. */
    double sense(double latent, int step) {
        double loaded = latent;
        for (int i = 0; i < amplitudes.length; i++) {
            loaded += amplitudes[i]
                    * Math.sin(2 * Math.PI * step / traits.loads().get(i).period() + phases[i]);
        }
        double[] bursts = traits.bursts();
        double extraSd =
                hiddenSd + (bursts.length == 0 ? 0 : bursts[(firstRow + step) / ProcessBursts.ROWS % bursts.length]);
        return reading(loaded) + nextSpike() + (extraSd > 0 ? extraSd * noise.nextGaussian() : 0);
    }

    /** A logged spike is played again. Its sign is reversed once in k + 2 times, by the rule of succession. */
    private double nextSpike() {
        if (spikeAge == spike.length && spikeRate > 0 && noise.nextDouble() < spikeRate) {
            spike = traits.spikes().get(noise.nextInt(traits.spikes().size()));
            spikeSign = noise.nextInt(traits.spikes().size() + 2) == 0 ? -1 : 1;
            spikeAge = 0;
        }
        return spikeAge < spike.length ? spikeSign * spikeScale * spike[spikeAge++] : 0;
    }
}
