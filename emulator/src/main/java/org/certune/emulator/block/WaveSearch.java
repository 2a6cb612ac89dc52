package org.certune.emulator.block;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.certune.emulator.trait.OutputTraits.PeriodicLoad;
import org.certune.numerics.Columns;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.Span;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.series.Series;

/** Finds sines in one output's errors. Each stretch of the log has its own amplitudes and phases. */
final class WaveSearch {
    private static final int MOST_WAVES = 5;
    private static final double SHORTEST_PERIOD = 2.2;

    private static final int LONGEST_STRETCH = 1000;

    /** The price of a frequency among a thousand, and that of an amplitude and a phase in each stretch. */
    private static final double PRICE = 10;

    private static final double STRETCH_PRICE = 2;

    private WaveSearch() {}

    /** The model with one more sine, at the peak of the periodogram, if that is high enough to try. */
    static Optional<BlockFit> addOne(BlockFit fit) {
        double[] periods = fit.model().waves().periods();
        List<Span> stretches = stretches(fit.filter().series());
        double spacing = spacing(fit);
        double highest = (PRICE + STRETCH_PRICE * stretches.size()) * 0.7;
        double peak = 0;
        double scale = fit.pass().variance()
                * fit.pass().count()
                / fit.filter().series().rows();
        for (double at = 2 * IdentificationPolicy.FEWEST_CYCLES * spacing;
                at < 2 * Math.PI / SHORTEST_PERIOD && periods.length < MOST_WAVES;
                at += spacing) {
            double power = periodogram(fit.pass().errors(), stretches, at) / scale;
            peak = power > highest ? at : peak;
            highest = Math.max(highest, power);
        }
        return peak == 0 ? Optional.empty() : Optional.of(add(fit, 2 * Math.PI / peak));
    }

    /** The model with one more sine, of about this period. */
    static BlockFit add(BlockFit fit, double period) {
        double[] periods = DoubleStream.concat(Arrays.stream(fit.model().waves().periods()), DoubleStream.of(period))
                .toArray();
        return refit(refit(solve(fit, periods)));
    }

    /** Moves each frequency to the top of a parabola through its neighbours, and fits the rest again. */
    static BlockFit refit(BlockFit start) {
        double[] periods = start.model().waves().periods();
        if (periods.length == 0) {
            return start;
        }
        double reach = spacing(start) / 3;
        for (int i = 0; i < periods.length; i++) {
            double frequency = 2 * Math.PI / periods[i];
            double[] costs = new double[3];
            for (int k = 0; k < 3; k++) {
                periods[i] = 2 * Math.PI / (frequency + (k - 1) * reach);
                costs[k] = solve(start, periods).pass().variance();
            }
            double curvature = costs[0] + costs[2] - 2 * costs[1];
            double shift = curvature > 0 ? Math.max(-2, Math.min(2, (costs[0] - costs[2]) / (2 * curvature))) : 0;
            periods[i] = 2 * Math.PI / (frequency + shift * reach);
        }
        return solve(start, periods).optimised();
    }

    /** The model with the best sines of these periods, by least squares on their whitened values. */
    static BlockFit solve(BlockFit fit, double[] periods) {
        BlockFit bare = fit.with(fit.model().with(Waves.NONE));
        if (periods.length == 0) {
            return bare;
        }
        int rows = fit.filter().series().rows();
        double[][] waves = new double[2 * periods.length][rows];
        double[][] whitened = new double[waves.length][];
        for (int k = 0; k < waves.length; k++) {
            double frequency = 2 * Math.PI / periods[k / 2];
            double phase = k % 2 * Math.PI / 2;
            Arrays.setAll(waves[k], row -> ScoreTest.PROBE * Math.sin(frequency * row + phase));
            whitened[k] = fit.with(fit.model().with(new Waves(List.of(), waves[k], 0)))
                    .pass()
                    .errors();
            Vectors.addScaled(-1, bare.pass().errors(), whitened[k], 0, rows);
        }
        double[] values = new double[rows];
        double[] powers = new double[periods.length];
        List<Span> stretches = stretches(fit.filter().series());
        int covered = 0;
        for (Span stretch : stretches) {
            if (stretch.length() > Arrays.stream(periods).max().orElseThrow()) {
                double[] weights = weights(whitened, bare.pass().errors(), stretch);
                for (int k = 0; k < waves.length; k++) {
                    Vectors.addScaled(weights[k], waves[k], values, stretch.from(), stretch.to());
                    powers[k / 2] += Math.pow(ScoreTest.PROBE * weights[k], 2) * stretch.length();
                }
                covered += stretch.length();
            }
        }
        Vectors.scale(1.0 / Math.max(1, covered), powers);
        List<PeriodicLoad> loads =
                Tabulate.list(periods.length, i -> new PeriodicLoad(periods[i], Math.sqrt(powers[i])));
        return fit.with(fit.model()
                .with(new Waves(loads, values, periods.length * (PRICE + STRETCH_PRICE * stretches.size()))));
    }

    private static double[] weights(double[][] whitened, double[] errors, Span stretch) {
        LeastSquares regression = new LeastSquares(whitened.length);
        double[] point = new double[whitened.length];
        for (int row = stretch.from(); row < stretch.to(); row++) {
            regression.add(Columns.get(whitened, row, point), -errors[row]);
        }
        return regression.solve(whitened.length).coefficients();
    }

    /** Σ |Σ e·exp(iωt)|² / rows over the stretches, by Goertzel's recurrence. */
    private static double periodogram(double[] errors, List<Span> stretches, double frequency) {
        double twiceCosine = 2 * Math.cos(frequency);
        double power = 0;
        for (Span stretch : stretches) {
            double last = 0;
            double before = 0;
            for (int row = stretch.from(); row < stretch.to(); row++) {
                double next = errors[row] - before + twiceCosine * last;
                before = last;
                last = next;
            }
            power += (last * last + before * before - twiceCosine * last * before) / stretch.length();
        }
        return power;
    }

    private static double spacing(BlockFit fit) {
        return Math.PI / Math.min(LONGEST_STRETCH, fit.filter().series().longestRun());
    }

    private static List<Span> stretches(Series series) {
        return series.spans().stream()
                .flatMap(run -> run.pieces(LONGEST_STRETCH).stream())
                .toList();
    }
}
