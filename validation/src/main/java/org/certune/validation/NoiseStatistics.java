package org.certune.validation;

import static org.certune.numerics.Vectors.rms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.numerics.Columns;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.validation.Objection.Unexplained.Pattern;

/** Sizes of one output's one-step errors. Each is large where the plant is noisier than its emulator. */
record NoiseStatistics(String output, Innovations innovations, double period) {
    private static final MisfitPolicy POLICY = MisfitPolicy.DEFAULT;
    /** Levels and times are each looked at in this many parts. */
    private static final int PARTS = 4;

    List<Discrepancy> all() {
        int rows = innovations.rows();
        List<Discrepancy> all = new ArrayList<>();
        all.add(of(Pattern.SIZE, 0, Vectors::rms));
        all.add(largest());
        IntStream.iterate(1, half -> 2 * half * IdentificationPolicy.FEWEST_SWINGS <= rows, half -> 2 * half)
                .forEach(half -> all.add(of(Pattern.SWINGS, 2 * half * period, errors -> swing(errors, half))));
        int[] byLevel = Statistics.ranking(rows, row -> innovations.predicted()[row])
                .mapToInt(row -> row)
                .toArray();
        for (int part = 0; part < PARTS; part++) {
            int from = rows * part / PARTS;
            int to = rows * (part + 1) / PARTS;
            all.add(of(
                    Pattern.LEVEL,
                    innovations.predicted()[byLevel[(from + to) / 2]],
                    errors -> meanSize(Arrays.stream(byLevel, from, to).mapToDouble(row -> errors[row]))));
            all.add(of(
                    Pattern.EPISODE,
                    innovations.positions()[(from + to) / 2] * period,
                    errors -> meanSize(Arrays.stream(errors, from, to))));
        }
        return all;
    }

    /** One error says little of its own frequency, so it must stand well out; and a jump that lasts is only a step of the load. */
    private Discrepancy largest() {
        double[] sizes = innovations.each(Statistics::largestSize);
        double[] logged = innovations.errors()[0];
        int row = Statistics.argMin(logged.length, i -> -Math.abs(logged[i]));
        int later = Math.min(row + 2, logged.length - 1);
        boolean returns =
                (innovations.predicted()[later] + logged[later] - innovations.predicted()[row]) / logged[row] < 0.5;
        double usual = Quantiles.of(sizes).median();
        return Discrepancy.of(
                innovations.relative(sizes),
                sizes[0] > POLICY.largestError() * usual
                        && sizes[0]
                                > (returns ? POLICY.spike() : POLICY.jump())
                                        * Columns.spread(innovations.predicted(), 0),
                new Objection.Unexplained(
                        output, Pattern.SPIKES, innovations.positions()[row] * period, sizes[0], usual));
    }

    /** A pattern is scored as a share of the errors' whole size, of which the drawn plants are unsure. */
    private Discrepancy of(Pattern pattern, double at, ToDoubleFunction<double[]> size) {
        double[] sizes = innovations.each(size);
        double usual = Quantiles.of(sizes).median();
        return Discrepancy.of(
                pattern == Pattern.SIZE ? sizes : innovations.relative(sizes),
                sizes[0]
                                > (pattern == Pattern.SIZE || pattern == Pattern.LEVEL
                                                ? POLICY.noise()
                                                : POLICY.noiseInPart())
                                        * usual
                        && sizes[0] - usual
                                > IdentificationPolicy.NEGLIGIBLE * Columns.spread(innovations.predicted(), 0),
                new Objection.Unexplained(output, pattern, at, sizes[0], usual));
    }

    /** The mean absolute error, which a few large ones hardly move: those are judged on their own. */
    private static double meanSize(DoubleStream errors) {
        return errors.map(Math::abs).average().orElse(0);
    }

    /** Haar's wavelet: the sum over {@code half} rows less that over the next, scaled so that white noise gives its deviation. */
    private static double swing(double[] errors, int half) {
        double[] sums = new double[errors.length + 1];
        for (int row = 0; row < errors.length; row++) {
            sums[row + 1] = sums[row] + errors[row];
        }
        double[] swings =
                Tabulate.values(sums.length - 2 * half, row -> sums[row + 2 * half] - 2 * sums[row + half] + sums[row]);
        return rms(swings) / Math.sqrt(2.0 * half);
    }
}
