package org.certune.core;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A node in a tree of independent random streams. Work derives its stream from what it is (a purpose, an index), never
 * from the order in which it runs, so results do not depend on threads, batches or an interruption.
 */
public record Seed(long value) {
    public Seed derive(long index) {
        return new Seed(scramble(scramble(value) ^ index));
    }

    public Seed derive(String purpose) {
        Seed derived = derive(-1L - purpose.length());
        for (int i = 0; i < purpose.length(); i++) {
            derived = derived.derive(purpose.charAt(i));
        }
        return derived;
    }

    /** A new generator at the start of this stream. */
    public RandomGenerator generator() {
        return new SplittableRandom(value);
    }

    /** New generators of the streams 0 to {@code count - 1} below this one. */
    public List<RandomGenerator> generators(int count) {
        return IntStream.range(0, count).mapToObj(i -> derive(i).generator()).toList();
    }

    private static long scramble(long bits) {
        return new SplittableRandom(bits).nextLong();
    }
}
