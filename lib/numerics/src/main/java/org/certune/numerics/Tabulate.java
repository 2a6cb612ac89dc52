package org.certune.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/**
 * Arrays and lists of a function's values, worked out in order. A {@code count} stands for 0 to count − 1. The most used are
 * loops, since a stream is slow to set up until it is compiled.
 */
public final class Tabulate {

    private Tabulate() {}

    public static double[] values(int count, IntToDoubleFunction function) {
        double[] values = new double[Math.max(0, count)];
        Arrays.setAll(values, function);
        return values;
    }

    public static double[] values(int[] indices, IntToDoubleFunction function) {
        return values(indices.length, i -> function.applyAsDouble(indices[i]));
    }

    public static <T> double[] values(T[] items, ToDoubleFunction<? super T> function) {
        return values(items.length, i -> function.applyAsDouble(items[i]));
    }

    public static <T> double[] values(Collection<T> items, ToDoubleFunction<? super T> function) {
        return items.stream().mapToDouble(function).toArray();
    }

    public static double[] map(double[] values, DoubleUnaryOperator function) {
        return values(values.length, i -> function.applyAsDouble(values[i]));
    }

    public static double[] filled(int count, double value) {
        return values(count, i -> value);
    }

    public static double[][] rows(int count, IntFunction<double[]> function) {
        double[][] rows = new double[Math.max(0, count)][];
        Arrays.setAll(rows, function);
        return rows;
    }

    public static <T> double[][] rows(T[] items, Function<? super T, double[]> function) {
        return rows(items.length, i -> function.apply(items[i]));
    }

    public static <T> double[][] rows(Collection<T> items, Function<? super T, double[]> function) {
        return items.stream().map(function).toArray(double[][]::new);
    }

    /** The items' arrays, end to end. */
    public static <T> double[] joined(Collection<T> items, Function<? super T, double[]> function) {
        return items.stream().map(function).flatMapToDouble(Arrays::stream).toArray();
    }

    public static <T> List<T> list(int count, IntFunction<T> function) {
        List<T> list = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            list.add(function.apply(i));
        }
        return Collections.unmodifiableList(list);
    }

    public static <T, R> List<R> list(Collection<T> items, Function<? super T, R> function) {
        return items.stream().<R>map(function).toList();
    }

    /** Those for which the condition holds. */
    public static int[] indices(int count, IntPredicate condition) {
        int[] indices = new int[Math.max(0, count)];
        int found = 0;
        for (int i = 0; i < count; i++) {
            indices[found] = i;
            found += condition.test(i) ? 1 : 0;
        }
        return Arrays.copyOf(indices, found);
    }
}
