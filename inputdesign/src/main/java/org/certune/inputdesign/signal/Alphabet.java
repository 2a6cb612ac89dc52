package org.certune.inputdesign.signal;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.numerics.Tabulate;

/** Every combination of the inputs' levels, as numbered symbols. */
record Alphabet(List<double[]> levels) {
    static final int MOST_SYMBOLS = 256;

    Alphabet {
        InputException.require(
                combinations(levels) <= MOST_SYMBOLS,
                "levels",
                "the inputs' levels may combine in " + MOST_SYMBOLS + " ways; give fewer, or use type: periodic");
    }

    static double combinations(List<double[]> levels) {
        return levels.stream().mapToDouble(values -> values.length).reduce(1, (a, b) -> a * b);
    }

    int size() {
        return (int) combinations(levels);
    }

    /** The signal that spells out the symbols. */
    double[][] signal(int[] symbols) {
        return Tabulate.rows(levels.size(), input -> {
            double[] bySymbol = Tabulate.values(size(), symbol -> levels.get(input)[level(symbol, input)]);
            return Tabulate.values(symbols, symbol -> bySymbol[symbol]);
        });
    }

    /** The symbols at which every input is at one end of its range. */
    int[] corners() {
        return IntStream.range(0, size())
                .filter(symbol -> IntStream.range(0, levels.size())
                        .allMatch(input -> level(symbol, input) % (levels.get(input).length - 1) == 0))
                .toArray();
    }

    /** The symbol's values, such as 1, or 1/-1 for two inputs. */
    String name(int symbol) {
        return IntStream.range(0, levels.size())
                .mapToObj(input -> Numbers.brief(levels.get(input)[level(symbol, input)]))
                .collect(Collectors.joining("/"));
    }

    private int level(int symbol, int input) {
        int rest = symbol;
        for (int earlier = 0; earlier < input; earlier++) {
            rest /= levels.get(earlier).length;
        }
        return rest % levels.get(input).length;
    }
}
