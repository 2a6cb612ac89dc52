package org.certune.emulator.block;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.emulator.trait.OutputTraits;
import org.certune.emulator.trait.OutputTraits.PeriodicLoad;
import org.certune.emulator.trait.StaticCurve;
import org.certune.systems.series.NoiseProfile;
import org.certune.systems.series.Sensor;
import org.certune.systems.series.Series;

/**
 * Turns one output's block model into its traits, and takes them out of the log.
 *
 * @param searched the model on the rows that it was chosen on
 * @param whole the same over the whole log, with the waves and the spikes of all its rows
 * @param curve the likeliest, where it is kept as a trait
 */
record OutputPosterior(BlockFit searched, BlockFit whole, Optional<StaticCurve> curve) {
    private static final int DRAWS = 30;
    private static final int KNOTS = 40;

    /** A gentler curve is left to the dynamics. */
    private static final double LEAST_GAIN_RATIO = 1.5;

    static OutputPosterior of(BlockFit fit, Series logged, boolean curves) {
        return new OutputPosterior(
                fit,
                extended(fit, logged),
                Optional.of(fit.filter().curve(fit.model()))
                        .filter(curve -> curves && curve.gainRatio() > LEAST_GAIN_RATIO));
    }

    private static BlockFit extended(BlockFit fit, Series logged) {
        BlockFilter old = fit.filter();
        if (logged.rows() == old.series().rows()) {
            return fit;
        }
        double[] periods = fit.model().waves().periods();
        var filter = new BlockFilter(logged, old.output(), old.ranges(), old.settling(), new BitSet());
        BlockFit whole = WaveSearch.solve(BlockFit.of(filter, fit.model().with(Waves.NONE)), periods);
        return WaveSearch.solve(SpikeSearch.mark(SpikeSearch.mark(whole)), periods);
    }

    OutputTraits traits() {
        int output = whole.filter().output();
        Series series = whole.filter().series();
        double spread = series.summary(output).spread();
        Interval range = whole.filter().ranges().get(output);
        Stream<BlockModel> curved = curve.isEmpty()
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(searched.model()),
                        searched.draws(DRAWS, new Seed(output).derive("traits").generator()).stream());
        return new OutputTraits(
                range.low(),
                range.high(),
                curved.map(model -> model.get(BlockTerm.CURVE_1, BlockTerm.CURVE_8, 0))
                        .toList(),
                whole.model().waves().loads().stream()
                        .map(load -> new PeriodicLoad(load.period(), spread * load.amplitude()))
                        .toList(),
                SpikeSearch.sizes(whole),
                searched.sensorDominates() ? BurstSearch.excess(whole) : new double[0],
                searched.sensorDominates() ? null : BurstSearch.ofProcess(whole).orElse(null),
                series.samples(),
                series.sparse(output) ? spread * Math.sqrt(searched.pass().variance()) : 0);
    }

    /** The series with this output behind its curve, less its waves and spikes, and with the noise that it then has. */
    Series cleaned(Series series) {
        int output = whole.filter().output();
        BitSet spikes = whole.filter().spikes();
        boolean moved = curve.isPresent() || !whole.model().waves().loads().isEmpty();
        Series cleaned = moved || !spikes.isEmpty()
                ? series.replaced(output, latents(series)).withoutReadings(output, spikes::get)
                : series;
        Sensor seen = cleaned.summary(output).sensor();
        // Readings that were moved no longer lie on a coarse sensor's steps, whose rounding then counts as noise.
        double resolution = moved ? 0 : series.summary(output).sensor().resolution();
        boolean uneven = curve.isPresent() || whole.model().has(ModelBlock.NOISE_BY_LEVEL, 0);
        return cleaned.withSensor(
                output, new Sensor(seen.floor(), seen.ceiling(), resolution, false, uneven ? profile() : null));
    }

    private double[] latents(Series series) {
        int output = whole.filter().output();
        Series.Summary summary = series.summary(output);
        double[] values = series.filled(output).clone();
        whole.filter().spikes().stream()
                .forEach(row -> values[row] -= summary.spread() * whole.pass().misses()[row]);
        Arrays.setAll(
                values,
                row -> latent(values[row])
                        - (summary.sensor().saturated(values[row])
                                ? 0
                                : summary.spread() * whole.model().waves().at(row)));
        return values;
    }

    private double latent(double reading) {
        return curve.isPresent() ? curve.get().latent(reading) : reading;
    }

    /** A curve carries the sensor's noise to the latent output multiplied by its slope. */
    private NoiseProfile profile() {
        Interval range = whole.filter().ranges().get(whole.filter().output());
        double[] readings = IntStream.rangeClosed(-KNOTS / 2, KNOTS / 2)
                .mapToDouble(knot -> range.middle() + BlockFilter.NOISE_REACH * range.width() * knot / KNOTS)
                .toArray();
        DoubleUnaryOperator byLevel = whole.filter().noiseByLevel(whole.model());
        return new NoiseProfile(
                Arrays.stream(readings).map(this::latent).toArray(),
                Arrays.stream(readings)
                        .map(reading -> byLevel.applyAsDouble(reading)
                                * curve.map(found -> found.slope(reading)).orElse(1.0))
                        .toArray());
    }
}
