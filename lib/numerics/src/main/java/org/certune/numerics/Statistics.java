package org.certune.numerics;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Summaries of a sample, or of a function over 0 to {@code count - 1}. Sums are compensated for rounding. */
public final class Statistics {

    private Statistics() {}

    public static double[] finite(double[] values) {
        return Arrays.stream(values).filter(Double::isFinite).toArray();
    }

    /** Each value less the {@link Columns#mean}. */
    public static double[] centred(double[] values) {
        double mean = Columns.mean(values);
        return Tabulate.map(values, value -> value - mean);
    }

    /** The greatest of the finite values in [from, to) less the least; −∞ where there are none. */
    public static double range(double[] values, int from, int to) {
        var finite = summary(values, from, to);
        return finite.getMax() - finite.getMin();
    }

    /** The count, range and mean of the finite values. */
    public static DoubleSummaryStatistics summary(double[] values) {
        return summary(values, 0, values.length);
    }

    private static DoubleSummaryStatistics summary(double[] values, int from, int to) {
        var finite = new DoubleSummaryStatistics();
        for (int i = from; i < to; i++) {
            if (Double.isFinite(values[i])) {
                finite.accept(values[i]);
            }
        }
        return finite;
    }

    /** The finite changes from each value to the next. */
    public static DoubleStream steps(double[] values) {
        return IntStream.range(1, values.length)
                .mapToDouble(i -> values[i] - values[i - 1])
                .filter(Double::isFinite);
    }

    /** The size of the least change that is not 0. */
    public static OptionalDouble leastStep(double[] values) {
        return steps(values).map(Math::abs).filter(step -> step > 0).min();
    }

    /** Sorts the values, and averages all but {@code tail} at each end, so that one that runs away does not take the mean along. */
    public static double trimmedMean(double[] values, int tail) {
        Arrays.sort(values);
        double sum = 0;
        for (int i = tail; i < values.length - tail; i++) {
            sum += values[i];
        }
        return sum / (values.length - 2 * tail);
    }

    /** max |value|, or 0 where there are none. */
    public static double largestSize(double[] values) {
        return Arrays.stream(values).map(Math::abs).max().orElse(0);
    }

    public static double sum(int count, IntToDoubleFunction term) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += term.applyAsDouble(i);
        }
        return sum;
    }

    /** There is at least one item. */
    public static <T> double max(Collection<T> items, ToDoubleFunction<? super T> function) {
        return items.stream().mapToDouble(function).max().orElseThrow();
    }

    public static int count(int count, IntPredicate condition) {
        return (int) IntStream.range(0, count).filter(condition).count();
    }

    /** The indices from the least cost to the greatest. Equal ones keep their order, and NaN is last. */
    public static Stream<Integer> ranking(int count, IntToDoubleFunction cost) {
        double[] costs = Tabulate.values(count, cost);
        return IntStream.range(0, count).boxed().sorted(Comparator.comparingDouble(i -> costs[i]));
    }

    /** The first of the {@link #ranking}. */
    public static int argMin(int count, IntToDoubleFunction cost) {
        return ranking(count, cost).findFirst().orElseThrow();
    }
}
