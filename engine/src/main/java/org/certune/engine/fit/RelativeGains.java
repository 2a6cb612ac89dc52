package org.certune.engine.fit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Bristol's relative gain array: the gains times the transpose of their inverse, element by element. */
final class RelativeGains {
    private RelativeGains() {}

    /** Empty where the gains are singular or not finite. */
    static Optional<double[][]> of(double[][] gains) {
        int size = gains.length;
        double[][] rows = new double[size][];
        for (int i = 0; i < size; i++) {
            rows[i] = Arrays.copyOf(gains[i], 2 * size);
            rows[i][size + i] = 1;
        }
        IntStream.range(0, size).forEach(column -> eliminate(rows, column));
        double[][] array = new double[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                array[i][j] = gains[i][j] * rows[j][size + i];
            }
        }
        return Stream.of(array).flatMapToDouble(Arrays::stream).allMatch(Double::isFinite)
                ? Optional.of(array)
                : Optional.empty();
    }

    /** One step of Gauss-Jordan elimination, with the largest pivot of the column. */
    private static void eliminate(double[][] rows, int column) {
        Arrays.sort(rows, column, rows.length, Comparator.comparingDouble(row -> -Math.abs(row[column])));
        double[] pivot = rows[column];
        double size = pivot[column];
        Arrays.setAll(pivot, j -> pivot[j] / size);
        for (int i = 0; i < rows.length; i++) {
            double[] row = rows[i];
            double factor = i == column ? 0 : row[column];
            Arrays.setAll(row, j -> row[j] - factor * pivot[j]);
        }
    }
}
