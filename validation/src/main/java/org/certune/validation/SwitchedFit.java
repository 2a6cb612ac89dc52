package org.certune.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.plant.Log;
import org.certune.core.plant.Regressor;
import org.certune.numerics.GramSchmidt;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.series.Series;
import org.certune.validation.Innovations.Sensitivities;

/**
 * A regression on many lags whose answer to one input changes at some row. A flexible emulator can hide such a change
 * from its own errors, by reading from the latest rows which of the two plants it is on. This model cannot, so the plant
 * has changed if it predicts clearly better than without the change, and as well as the emulator.
 *
 * @param rows those of the series that the {@code innovations} cover, but for saturated readings
 */
record SwitchedFit(Log log, Series series, int[] rows, int output, Innovations innovations) {
    /** Its error variance must stay under these shares of that without the change, and of the emulator's. */
    private static final double BETTER = 0.9;

    private static final double AS_GOOD = 1.1;
    /** Lags are single up to here beyond the emulator's memory, and then averaged over growing spans. */
    private static final int SINGLE_LAGS = 3;

    private static final int MOST_COLUMNS = 160;
    private static final int ROWS_PER_COLUMN = 5;

    static SwitchedFit of(Log log, int output, Innovations innovations) {
        Series series = Innovations.series(log);
        double[] numbers = series.measured(log.signals().count());
        int[] rows = IntStream.of(innovations.positions())
                .map(position -> Arrays.binarySearch(numbers, position))
                .filter(row -> !series.resets(output, row))
                .toArray();
        return new SwitchedFit(log, series, rows, output, innovations);
    }

    /** The {@code memory} is the emulator's, in steps. */
    Optional<Objection> objection(int memory) {
        List<List<double[]>> bySignal = Tabulate.list(log.signals().count(), signal -> columns(signal, memory));
        List<double[]> all = new ArrayList<>(List.of(ones()));
        bySignal.forEach(all::addAll);
        // Squares stand for a curve, lest a test that climbs through it look like a change.
        bySignal.forEach(own -> own.forEach(column -> all.add(Tabulate.map(column, value -> value * value))));
        if (all.size() > Math.min(MOST_COLUMNS, rows.length / ROWS_PER_COLUMN)) {
            return Optional.empty();
        }
        all.addAll(loadStep(fit(all)));
        Fit single = fit(all);
        return IntStream.range(0, log.signals().inputs().size())
                .mapToObj(input -> change(input, bySignal.get(log.signals().ofInput(input)), single))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** The step in the load that explains most, at its own row and a few later ones, which give its transient a shape. */
    private List<double[]> loadStep(Fit fit) {
        List<double[]> basis = fit.columns.stream().map(double[]::clone).toList();
        basis.forEach(new GramSchmidt()::add);
        // A step from a row on explains (Σe)² over the part of its squared length that the columns leave.
        double[] explained = new double[rows.length];
        double[] overlaps = new double[basis.size()];
        double errors = 0;
        for (int row = rows.length - 1; row > 0; row--) {
            errors += fit.errors[row];
            for (int j = 0; j < overlaps.length; j++) {
                overlaps[j] += basis.get(j)[row];
            }
            explained[row] = errors * errors / Math.max(0.5, rows.length - row - Vectors.squares(overlaps));
        }
        int start = Statistics.argMin(rows.length, row -> -explained[row]);
        return IntStream.of(-2, -1, 0, 1, 2, 4, 8, 16)
                .mapToObj(lag -> AnswerStatistics.from(Math.max(0, Math.min(rows.length, start + lag)), ones()))
                .toList();
    }

    private Optional<Objection> change(int input, List<double[]> own, Fit single) {
        Sensitivities answer = sensitivities(single.part(own));
        int split = AnswerStatistics.splits(rows.length)
                .boxed()
                .max(Comparator.comparingDouble(row -> Projection.onto(
                                AnswerStatistics.from(row, List.of(answer.gain(), answer.delay())),
                                List.of(answer.gain(), answer.delay(), ones()))
                        .size(single.errors)))
                .orElseThrow();
        List<double[]> later = AnswerStatistics.from(
                split, Stream.concat(own.stream(), Stream.of(ones())).toList());
        Fit switched =
                fit(Stream.concat(single.columns.stream(), later.stream()).toList());
        double[] unswitched = switched.part(later);
        Vectors.addScaled(1, switched.errors, unswitched);
        double share = new LastingChange(unswitched, sensitivities(switched.part(own))).share(split);
        double bar = Math.min(
                BETTER * single.variance(),
                AS_GOOD * Math.pow(Vectors.rms(innovations.errors()[0]), 2));
        return Optional.of(share)
                .filter(size -> size > MisfitPolicy.DEFAULT.answer() && switched.variance() < bar)
                .map(size -> AnswerStatistics.changeAt(log, output, input, positions(), split, size));
    }

    private int[] positions() {
        return IntStream.of(rows)
                .map(row -> (int) series.measured(log.signals().count())[row])
                .toArray();
    }

    /** Those that a {@link LastingChange} reads. */
    private Sensitivities sensitivities(double[] answer) {
        double[] delay = Tabulate.values(answer.length, i -> answer[Math.max(0, i - 1)] - answer[i]);
        return new Sensitivities(answer, delay, ones(), new double[0], new double[0]);
    }

    private List<double[]> columns(int signal, int memory) {
        int single = SINGLE_LAGS + (signal < log.signals().outputs().size() ? 0 : memory);
        List<double[]> columns = new ArrayList<>();
        for (int lag = 0, width = 1; lag < memory + Innovations.SETTLING; lag += width) {
            width = Math.max(1, (lag - single + SINGLE_LAGS) / 2);
            Regressor regressor = new Regressor(signal, lag, lag + width - 1);
            columns.add(Statistics.centred(Tabulate.values(rows, row -> series.value(regressor, row - 1))));
        }
        return columns;
    }

    private double[] ones() {
        return Tabulate.filled(rows.length, 1);
    }

    private Fit fit(List<double[]> columns) {
        double[] errors = Statistics.centred(Tabulate.values(rows, row -> series.measured(output)[row]));
        Fit fit = new Fit(columns, LeastSquares.of(columns.toArray(double[][]::new), errors), errors);
        Vectors.addScaled(-1, fit.part(columns), errors);
        return fit;
    }

    private record Fit(List<double[]> columns, double[] weights, double[] errors) {
        /** What some of the columns add to the prediction. */
        double[] part(List<double[]> some) {
            double[] sum = new double[errors.length];
            some.forEach(column -> Vectors.addScaled(weights[columns.indexOf(column)], column, sum));
            return sum;
        }

        /** Akaike's final prediction error, which is what rows that were not fitted would show. */
        double variance() {
            return Vectors.squares(errors)
                    / errors.length
                    * (errors.length + weights.length)
                    / (errors.length - weights.length);
        }
    }
}
