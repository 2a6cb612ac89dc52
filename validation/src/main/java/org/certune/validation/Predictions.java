package org.certune.validation;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.plant.Band;
import org.certune.core.plant.Validation;
import org.certune.numerics.Columns;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Sensor;

/**
 * Predictions of one output beside what was measured.
 *
 * @param held the last reading before each prediction's free run: the forecast that needs no model
 */
public record Predictions(double[] measured, Band band, double[] held) {
    static Predictions join(List<Predictions> parts) {
        Function<Function<Predictions, double[]>, double[]> joined = column -> Tabulate.joined(parts, column);
        var band = new Band(
                joined.apply(part -> part.band.mean()),
                joined.apply(part -> part.band.low()),
                joined.apply(part -> part.band.high()));
        return new Predictions(joined.apply(Predictions::measured), band, joined.apply(Predictions::held));
    }

    public Validation.Score score() {
        return new Validation.Score(rmse(row -> band.mean()[row]), average(row -> covers(row) ? 1 : 0));
    }

    private boolean covers(int row) {
        return band.low()[row] <= measured[row] && measured[row] <= band.high()[row];
    }

    /** The error as a share of that of holding the last reading or of predicting {@code level}, whichever is less. */
    public double relativeError(double level) {
        return score().rmse() / Math.min(rmse(row -> held[row]), rmse(row -> level));
    }

    /** The factor on the band's width at which it would cover 90%. */
    public double shortfall() {
        return shortfall(0, measured.length, 0.9);
    }

    /** The factor on the band's width at which it would cover this share of the rows [from, to). */
    public double shortfall(int from, int to, double share) {
        double[] ratios =
                IntStream.range(from, to).mapToDouble(this::shortfallAt).toArray();
        return ratios.length == 0 ? 1 : Quantiles.of(ratios).nearest(share);
    }

    /** A band of no width, as a coarse sensor gives, covers a reading that it hits. */
    private double shortfallAt(int row) {
        double distance = Math.abs(2 * measured[row] - band.low()[row] - band.high()[row]);
        return distance == 0 ? 0 : distance / (band.high()[row] - band.low()[row]);
    }

    /** Without the readings at a limit of the sensor that the band covers. Nearly any band would, so they flatter a narrow one. */
    public Predictions clearOf(Sensor sensor) {
        return rows(Tabulate.indices(measured.length, row -> !(sensor.saturated(measured[row]) && covers(row))));
    }

    Predictions rows(int[] chosen) {
        double[][] kept = Columns.select(new double[][] {measured, band.mean(), band.low(), band.high(), held}, chosen);
        return new Predictions(kept[0], new Band(kept[1], kept[2], kept[3]), kept[4]);
    }

    /** The share of rows on which the band is wider than {@code width}, or not a number. */
    public double shareWiderThan(double width) {
        return average(row -> band.high()[row] - band.low()[row] <= width ? 0 : 1);
    }

    /** The root mean square of a band's width. */
    static double width(Band band) {
        return Math.sqrt(IntStream.range(0, band.low().length)
                .mapToDouble(row -> Math.pow(band.high()[row] - band.low()[row], 2))
                .average()
                .orElse(0));
    }

    private double rmse(IntToDoubleFunction prediction) {
        return Math.sqrt(average(row -> Math.pow(measured[row] - prediction.applyAsDouble(row), 2)));
    }

    private double average(IntToDoubleFunction term) {
        return IntStream.range(0, measured.length).mapToDouble(term).average().orElse(0);
    }
}
