package org.certune.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The threads that the user allows. Calls may nest. */
public interface Workers {
    /** Runs everything on the caller's thread. */
    Workers SERIAL = new Workers() {
        @Override
        public <T> List<T> map(int count, IntFunction<T> task) {
            return IntStream.range(0, count).mapToObj(task).toList();
        }
    };

    /** Runs {@code task} for 0 to {@code count - 1}, and returns the results in that order. */
    <T> List<T> map(int count, IntFunction<T> task);

    /** Runs two unlike tasks side by side, and joins their results. */
    default <A, B, R> R both(Supplier<A> first, Supplier<B> second, BiFunction<A, B, R> join) {
        List<A> a = new ArrayList<>();
        List<B> b = new ArrayList<>();
        map(2, task -> task == 0 ? a.add(first.get()) : b.add(second.get()));
        return join.apply(a.get(0), b.get(0));
    }
}
