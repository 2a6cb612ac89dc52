package org.certune.systems.identify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.numerics.GramSchmidt;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.series.Series;

/** The transitions of a series that a structure can use, as columns of standardised values. */
final class LaggedRows {
    private final Series series;
    private final double[][] standardised;
    private final int output;

    /** The row from which each transition sets off. */
    private final int[] rows;

    /** Where each run begins among the transitions, and where the last ends. */
    private final int[] starts;

    /** The transitions that end in no reading. */
    private final int[] unread;

    /** Takes the rows that have enough before them in their run; {@code history} says how many, by the run's first row. */
    LaggedRows(Series series, double[][] standardised, int output, IntUnaryOperator history) {
        this.series = series;
        this.standardised = standardised;
        this.output = output;
        rows = Tabulate.indices(
                series.rows(),
                row -> series.continues(row) && series.age(row) >= history.applyAsInt(row - series.age(row)));
        starts = Tabulate.indices(rows.length + 1, i -> i == 0 || i == rows.length || rows[i] != rows[i - 1] + 1);
        unread = Tabulate.indices(rows.length, i -> !series.informs(output, rows[i]));
    }

    int size() {
        return rows.length;
    }

    /** How many errors are left to judge a model by, once each run's start has taken {@code transients}. */
    int freedom(int transients) {
        return IntStream.range(1, starts.length)
                        .map(run -> Math.max(0, starts[run] - starts[run - 1] - transients))
                        .sum()
                - unread.length;
    }

    double[] target() {
        return column(output, -1);
    }

    /** Before its run, a signal is taken to have held its first value. */
    double[] column(int signal, int lag) {
        return Tabulate.values(rows, row -> standardised[signal][row - Math.min(lag, series.age(row))]);
    }

    /** The constant and the regressors. */
    List<double[]> columns(Lags lags) {
        double[] ones = Tabulate.filled(rows.length, 1);
        List<double[]> columns = new ArrayList<>(List.of(ones));
        lags.regressors().forEach(regressor -> columns.add(column(regressor.signal(), regressor.firstLag())));
        return columns;
    }

    /** A·y − B·u − constant. */
    double[] equationErrors(Lags lags, double[] weights) {
        double[] errors = target();
        List<double[]> columns = columns(lags);
        for (int j = 0; j < columns.size(); j++) {
            Vectors.addScaled(-weights[j], columns.get(j), errors);
        }
        return errors;
    }

    /** A copy, delayed within each run. */
    double[] delayed(double[] column, int steps) {
        double[] delayed = new double[column.length];
        for (int run = 1; run < starts.length; run++) {
            int from = starts[run - 1];
            if (from + steps < starts[run]) {
                System.arraycopy(column, from, delayed, from + steps, starts[run] - from - steps);
            }
        }
        return delayed;
    }

    /** Filters a column in place, run by run, and clears the transitions that end in no reading. */
    double[] filter(double[] numerator, double[] denominator, double[] column) {
        for (int run = 1; run < starts.length; run++) {
            LagPolynomials.filter(numerator, denominator, column, starts[run - 1], starts[run]);
        }
        Arrays.stream(unread).forEach(i -> column[i] = 0);
        return column;
    }

    /**
     * The filter numerator / denominator, followed by the removal of all that its unknown state at the start of each run
     * could explain. It works in place.
     */
    UnaryOperator<double[]> whitening(double[] numerator, double[] denominator) {
        List<GramSchmidt> transients = transients(denominator);
        return column -> {
            filter(numerator, denominator, column);
            for (int run = 0; run < transients.size() && denominator.length > 0; run++) {
                double[] part = Arrays.copyOfRange(column, starts[run], starts[run + 1]);
                transients.get(run).remove(part);
                System.arraycopy(part, 0, column, starts[run], part.length);
            }
            return column;
        };
    }

    /**
     * What not knowing that state costs in log likelihood, ½·ln det XᵀX for its responses X. Without it, a denominator
     * with roots near 1 would get a slow trend for nothing.
     */
    double startCost(double[] denominator) {
        return transients(denominator).stream()
                .mapToDouble(GramSchmidt::logVolume)
                .sum();
    }

    /** For each run, the span of the responses of 1 / denominator to its state at the start. */
    private List<GramSchmidt> transients(double[] denominator) {
        double[] impulses = new double[rows.length];
        Arrays.stream(starts, 0, starts.length - 1).forEach(start -> impulses[start] = 1);
        List<GramSchmidt> transients =
                Stream.generate(GramSchmidt::new).limit(starts.length - 1L).toList();
        for (int lag = 0; lag < denominator.length; lag++) {
            double[] response = filter(new double[0], denominator, delayed(impulses, lag));
            for (int run = 0; run < transients.size(); run++) {
                transients.get(run).add(Arrays.copyOfRange(response, starts[run], starts[run + 1]));
            }
        }
        return transients;
    }
}
