package org.certune.systems.identify;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.certune.core.plant.Regressor;
import org.certune.numerics.Significance;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.series.Series;

/**
 * How far a plant's gain departs from its linear model's at some level of the output, as on a titration curve. The rows
 * are sorted into bands by the last reading. Within each, the one-step errors are regressed on the inputs' part of the
 * prediction, and the slope is the share by which the gain there differs. Both are known before the error, so feedback
 * does not bias it.
 */
public final class GainByLevel {
    private static final int BANDS = 5;
    private static final int FEWEST_ROWS_IN_BAND = 12;

    private GainByLevel() {}

    /** The largest such share that is beyond chance, or 0. The series' first {@code outputs} signals are outputs. */
    public static double largestDeparture(ArmaxModel model, Series series, int outputs) {
        Lags lags = model.lags();
        int memory =
                lags.regressors().stream().mapToInt(Regressor::lastLag).max().orElse(0);
        double[][] centred = Tabulate.rows(
                series.signals(), s -> Tabulate.map(series.filled(s), value -> value - model.centres()[s]));
        LaggedRows rows = new LaggedRows(series, centred, lags.output(), start -> memory);
        if (rows.size() < BANDS * FEWEST_ROWS_IN_BAND) {
            return 0;
        }
        double[] errors = rows.equationErrors(lags, model.weights());
        double[] effect = new double[errors.length];
        List<double[]> columns = rows.columns(lags);
        for (int j = lags.firstOf(outputs); j < columns.size(); j++) {
            Vectors.addScaled(model.weights()[j], columns.get(j), effect);
        }
        UnaryOperator<double[]> whiten = rows.whitening(model.drift(), model.movingAverage());
        double[] innovations = whiten.apply(errors);
        double[] whitenedEffect = whiten.apply(effect);

        double[] levels = rows.column(lags.output(), 0);
        int[] byLevel = Statistics.ranking(levels.length, row -> levels[row])
                .mapToInt(row -> row)
                .toArray();
        return Statistics.largestSize(Tabulate.values(BANDS, band -> {
            int[] own = Arrays.copyOfRange(byLevel, byLevel.length * band / BANDS, byLevel.length * (band + 1) / BANDS);
            return significantSlope(
                    Tabulate.values(own, row -> whitenedEffect[row]), Tabulate.values(own, row -> innovations[row]));
        }));
    }

    private static double significantSlope(double[] effect, double[] errors) {
        double[] cause = Statistics.centred(effect);
        double[] left = Statistics.centred(errors);
        double slope = Vectors.dot(cause, left) / Vectors.squares(cause);
        Vectors.addScaled(-slope, cause, left);
        double standardError = Vectors.rms(left) / Math.sqrt(Vectors.squares(cause));
        return Math.abs(slope) > Significance.STANDARD_ERRORS * standardError ? slope : 0;
    }
}
