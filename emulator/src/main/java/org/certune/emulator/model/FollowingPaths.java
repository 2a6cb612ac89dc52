package org.certune.emulator.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/** Paths in which, over a history, each lane is corrected by the Kalman gain times the error of its own reading. */
final class FollowingPaths implements SamplePaths {
    /** In standard deviations of an innovation. */
    private static final double OUTLIER = 6;

    private static final int NEIGHBOURS = 2;

    private final Rollouts paths;
    private final int rows;
    private final List<Corrections> corrections;
    private int row;

    /** For one member, each row's reading, which is NaN where it is missing or a spike, and its gain. */
    private record Corrections(double[] readings, double[][] gains) {}

    FollowingPaths(PlantModel plant, PathStart start, Series history) {
        rows = history.rows();
        paths = new Rollouts(plant, start, 0);
        for (MemberPaths member : paths.members) {
            new EarlierInflows(plant, member.model, history)
                    .likeliest()
                    .forEach((signal, value) -> member.shiftPast(signal, value - history.filled(signal)[0]));
        }
        corrections = paths.members.stream()
                .map(member -> corrections(member.model, plant.baseline(), history))
                .toList();
    }

    /** After a reset, a row's reading is all that is known of every past value. */
    private static Corrections corrections(OutputModel model, Baseline baseline, Series history) {
        OutputFit fit = model.fit();
        int output = fit.structure().output();
        Function<Series, Filtered> filter = read -> Filtered.of(
                new LoggedRegressors(read, output, baseline.regressors(fit.structure())),
                model.transition(baseline),
                fit.noise(),
                fit.step());
        Filtered pass = filter.apply(history);
        IntPredicate spike = at -> isSpike(history.filled(output), at, pass);
        Series cleaned = history.withoutReadings(output, spike);
        double[][] later = (IntStream.range(0, history.rows()).anyMatch(spike) ? filter.apply(cleaned) : pass).gains();
        double[] first = new double[fit.structure().order() + 1];
        Arrays.fill(first, 0, first.length - 1, 1);
        return new Corrections(
                cleaned.measured(output),
                Tabulate.rows(history.rows(), at -> history.resets(output, at) ? first : later[at - 1]));
    }

    /**
     * Whether a reading is far from both its prediction and its neighbours' median, as one after a step or a load is not.
     * A filter that trusts its model would carry a spike in its state for hundreds of rows.
     */
    private static boolean isSpike(double[] readings, int at, Filtered pass) {
        int reach = Math.min(NEIGHBOURS, Math.min(at, readings.length - 1 - at));
        if (reach == 0) {
            return false;
        }
        double limit = OUTLIER * Math.sqrt(pass.variances()[at - 1]);
        return Math.abs(pass.innovations()[at - 1]) > limit
                && Math.abs(readings[at]
                                - Quantiles.of(Arrays.copyOfRange(readings, at - reach, at + reach + 1))
                                        .median())
                        > limit;
    }

    @Override
    public void advance(double[][] inputs, double[][] disturbances) {
        for (int m = 0; m < corrections.size() && row < rows; m++) {
            MemberPaths member = paths.members.get(m);
            double measured = corrections.get(m).readings()[row];
            if (Double.isFinite(measured)) {
                paths.correct(member, measured, corrections.get(m).gains()[row]);
            }
        }
        if (row++ == rows) {
            paths.members.forEach(MemberPaths::forecast);
        }
        paths.advance(inputs, disturbances);
    }

    @Override
    public void read(double[][] outputs) {
        paths.read(outputs);
    }

    @Override
    public LocalModel linearize(int lane, double[] point) {
        return paths.linearize(lane, point);
    }
}
