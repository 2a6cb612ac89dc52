package org.certune.validation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.certune.core.Seed;
import org.certune.numerics.Tabulate;

/**
 * Random streams for an ensemble whose centre has little Monte Carlo error. Each alone is an ordinary stream. But they
 * come in antithetic pairs, whose Gaussians have opposite signs, and each choice among a few, such as that of a
 * committee's member, is stratified over the pairs. They are not independent, so no certificate may count on them. They
 * serve one thread.
 */
final class BalancedStreams {
    private final int pairs;
    private final Random shuffler;

    /** For the first choice, the second and so on, the stratum of each pair: a Latin hypercube. */
    private final List<List<Integer>> strata = new ArrayList<>();

    private BalancedStreams(int pairs, Seed seed) {
        this.pairs = pairs;
        shuffler = new Random(seed.derive("strata").value());
    }

    static List<RandomGenerator> of(Seed seed, int count) {
        var all = new BalancedStreams((count + 1) / 2, seed);
        return Tabulate.list(count, i -> all.new Lane(seed.derive(i / 2).generator(), i / 2, i % 2 == 0 ? 1 : -1));
    }

    private int stratum(int choice, int pair) {
        if (choice == strata.size()) {
            List<Integer> order = new ArrayList<>(Tabulate.list(pairs, i -> i));
            Collections.shuffle(order, shuffler);
            strata.add(order);
        }
        return strata.get(choice).get(pair);
    }

    private final class Lane implements RandomGenerator {
        private final RandomGenerator source;
        private final int pair;
        private final double sign;
        private int choices;

        Lane(RandomGenerator source, int pair, double sign) {
            this.source = source;
            this.pair = pair;
            this.sign = sign;
        }

        @Override
        public long nextLong() {
            return source.nextLong();
        }

        @Override
        public double nextGaussian() {
            return sign * source.nextGaussian();
        }

        @Override
        public int nextInt(int bound) {
            return (int) (((long) stratum(choices++, pair) * bound + source.nextInt(bound)) / pairs);
        }
    }
}
