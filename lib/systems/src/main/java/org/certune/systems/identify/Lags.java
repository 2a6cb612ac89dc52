package org.certune.systems.identify;

import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.plant.Regressor;
import org.certune.numerics.Tabulate;

/**
 * The regressors of one output: for each signal, {@code counts} values in succession from {@code delays} steps back.
 * The output's own count is the order.
 */
public record Lags(int output, List<Integer> delays, List<Integer> counts) {

    public int order() {
        return counts.get(output);
    }

    public List<Regressor> regressors() {
        return IntStream.range(0, counts.size())
                .boxed()
                .flatMap(s -> IntStream.range(delays.get(s), delays.get(s) + counts.get(s))
                        .mapToObj(lag -> new Regressor(s, lag, lag)))
                .toList();
    }

    /** The place among the weights of a signal's newest value; the constant comes first. */
    public int firstOf(int signal) {
        return 1 + counts.stream().limit(signal).mapToInt(count -> count).sum();
    }

    /** How many weights there are. */
    public int size() {
        return firstOf(counts.size());
    }

    /** A(q), whose roots are the poles. */
    public double[] denominator(double[] weights) {
        return Tabulate.values(order(), lag -> -weights[firstOf(output) + lag]);
    }

    Lags with(int signal, int delay, int count) {
        return new Lags(output, replaced(delays, signal, delay), replaced(counts, signal, count));
    }

    private static List<Integer> replaced(List<Integer> values, int index, int value) {
        return Tabulate.list(values.size(), i -> i == index ? value : values.get(i));
    }
}
