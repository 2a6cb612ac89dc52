package org.certune.core;

import java.util.List;
import java.util.function.IntFunction;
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
}
