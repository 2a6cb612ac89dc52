package org.certune.inputdesign.signal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.Seed;

/** One period of a repeating sequence of symbols. */
record Cycle(int[] symbols) {
    private static final int SHORT_CYCLES = 100;
    private static final int SQUARE_WAVES = 100;

    /**
     * The cycles worth measuring: every one up to the length at which they grow too many, and square waves of every
     * speed for plants that are slow. A large alphabet gets a random choice of each kind.
     */
    static List<Cycle> candidates(Alphabet alphabet, int length, Seed seed) {
        List<Cycle> cycles = new ArrayList<>(primitive(alphabet.size(), 1));
        int longest = 1;
        while (longest < length && Math.pow(alphabet.size(), longest + 1) <= 1 << 16) {
            List<Cycle> longer = primitive(alphabet.size(), longest + 1);
            if (longest > 1 && cycles.size() + longer.size() > SHORT_CYCLES) {
                break;
            }
            cycles.addAll(some(longer, SHORT_CYCLES, seed));
            longest++;
        }
        int[] ends = alphabet.size() <= 4 ? IntStream.range(0, alphabet.size()).toArray() : alphabet.corners();
        List<int[]> waves = new ArrayList<>();
        for (int half = longest / 2 + 1; half <= length / 2; half = Math.max(half + 1, (int) Math.round(1.4 * half))) {
            for (int high = 0; high < ends.length; high++) {
                for (int low = 0; low < high; low++) {
                    waves.add(new int[] {half, ends[high], ends[low]});
                }
            }
        }
        for (int[] wave : some(waves, SQUARE_WAVES, seed)) {
            cycles.add(new Cycle(IntStream.range(0, 2 * wave[0])
                    .map(t -> wave[1 + t / wave[0]])
                    .toArray()));
        }
        return cycles;
    }

    /** The cycles of exactly this period, each once whatever its phase: the Lyndon words, by Duval's method. */
    static List<Cycle> primitive(int size, int period) {
        List<Cycle> cycles = new ArrayList<>();
        int[] word = new int[period];
        int used = 1;
        while (used > 0) {
            if (used == period) {
                cycles.add(new Cycle(word.clone()));
            }
            for (int i = used; i < period; i++) {
                word[i] = word[i - used];
            }
            used = period;
            while (used > 0 && word[used - 1] == size - 1) {
                used--;
            }
            if (used > 0) {
                word[used - 1]++;
            }
        }
        return cycles;
    }

    private static <T> List<T> some(List<T> all, int most, Seed seed) {
        return all.size() <= most
                ? all
                : seed.generator()
                        .ints(0, all.size())
                        .distinct()
                        .limit(most)
                        .mapToObj(all::get)
                        .toList();
    }

    int[] repeated(int length) {
        return IntStream.range(0, length)
                .map(step -> symbols[step % symbols.length])
                .toArray();
    }

    /** Such as (1 x3, -1). */
    String name(Alphabet alphabet) {
        List<String> runs = new ArrayList<>();
        for (int from = 0, to = 1; from < symbols.length; to++) {
            if (to == symbols.length || symbols[to] != symbols[from]) {
                runs.add(alphabet.name(symbols[from]) + (to - from > 1 ? " x" + (to - from) : ""));
                from = to;
            }
        }
        return "(" + String.join(", ", runs) + ")";
    }
}
