package org.certune.emulator.gp;

import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;

/** The functions of a trend: 1, then each coordinate standardised, all scaled so that their weights are N(0, 1). */
final class TrendBasis {
    /** The prior standard deviation of each term, in standard deviations of the targets. */
    private static final double WIDTH = 10;

    private final int size;
    private final double level;
    private final double amplitude;
    private final double[] centres;
    private final double[] slopes;

    TrendBasis(Trend trend, Observations data) {
        size = switch (trend) {
            case ZERO -> 0;
            case CONSTANT -> 1;
            case LINEAR -> 1 + data.dimensions();
        };
        level = trend == Trend.ZERO ? 0 : Columns.mean(data.targets());
        amplitude = WIDTH * Columns.spread(data.targets(), 1);
        centres = Tabulate.values(data.points(), Columns::mean);
        slopes = Tabulate.values(data.points(), row -> amplitude / Columns.spread(row, Double.POSITIVE_INFINITY));
    }

    int size() {
        return size;
    }

    /** The prior mean of every value. */
    double level() {
        return level;
    }

    /** {@code [function][point]} at the first {@code count} points. */
    double[][] at(double[][] points, int count) {
        double[][] values = new double[size][count];
        for (int j = 0; j < size; j++) {
            for (int i = 0; i < count; i++) {
                values[j][i] = j == 0 ? amplitude : slopes[j - 1] * (points[j - 1][i] - centres[j - 1]);
            }
        }
        return values;
    }

    /** The weighted sum of the functions, as an intercept followed by a slope for each coordinate. */
    double[] affine(double[] weights) {
        double[] affine = new double[1 + centres.length];
        affine[0] = size == 0 ? 0 : amplitude * weights[0];
        for (int j = 1; j < size; j++) {
            affine[j] = weights[j] * slopes[j - 1];
            affine[0] -= affine[j] * centres[j - 1];
        }
        return affine;
    }
}
