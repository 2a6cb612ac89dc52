package org.certune.inputdesign.signal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.design.SignalRequest;
import org.certune.core.design.SignalSpace;

/**
 * Markov chains on fixed uniform draws. For each history and each symbol but the last, a point holds the chance of that
 * symbol given that no lower one comes.
 */
final class Chain implements SignalSpace {
    static final int MOST_COORDINATES = 4096;
    /** Steps that are thrown away, so that what is written starts from the stationary law. */
    private static final int BURN_IN = 500;
    /** A chain with more probabilities than this is not spelt out. */
    private static final int MOST_DESCRIBED = 64;

    private final Alphabet alphabet;
    private final int size;
    private final int order;
    private final int histories;
    private final SignalRequest request;
    private final double[] draws;

    Chain(Alphabet alphabet, int order, SignalRequest request) {
        this.alphabet = alphabet;
        this.size = alphabet.size();
        InputException.require(
                Math.pow(size, order) * (size - 1) <= MOST_COORDINATES,
                "order",
                "a chain may have " + MOST_COORDINATES + " free probabilities; lower the order or give fewer levels");
        this.order = order;
        this.histories = (int) Math.pow(size, order);
        this.request = request;
        this.draws =
                request.seed().generator().doubles(BURN_IN + request.length()).toArray();
    }

    @Override
    public List<String> coordinates() {
        return IntStream.range(0, histories * (size - 1))
                .mapToObj(i -> "chance of " + alphabet.name(i % (size - 1)) + after(i / (size - 1)))
                .toList();
    }

    /** White noise on all levels and on the extreme ones, and the chain that is most like each candidate cycle. */
    @Override
    public List<double[]> starts() {
        int[] corners = alphabet.corners();
        List<double[]> starts = new ArrayList<>();
        starts.add(point((history, symbol) -> 1));
        starts.add(point((history, symbol) -> Arrays.binarySearch(corners, symbol) >= 0 ? 1 : 0));
        Cycle.candidates(alphabet, request.length(), request.seed()).forEach(cycle -> starts.add(fitted(cycle)));
        return starts;
    }

    @Override
    public double[][] signal(double[] point) {
        int[] symbols = new int[request.length()];
        int history = 0;
        for (int step = 0; step < draws.length; step++) {
            int symbol = 0;
            double beyond = 1;
            while (symbol < size - 1 && draws[step] >= 1 - (beyond *= 1 - point[history * (size - 1) + symbol])) {
                symbol++;
            }
            symbols[Math.max(0, step - BURN_IN)] = symbol;
            history = (history * size + symbol) % histories;
        }
        return alphabet.signal(symbols);
    }

    @Override
    public String describe(double[] point) {
        String title = "A Markov chain of order " + order;
        if (histories * size > MOST_DESCRIBED) {
            return title + ".";
        }
        List<String> rows = new ArrayList<>();
        for (int history = 0; history < histories; history++) {
            List<String> chances = new ArrayList<>();
            double beyond = 1;
            for (int symbol = 0; symbol < size; symbol++) {
                double chance = beyond * (symbol < size - 1 ? point[history * (size - 1) + symbol] : 1);
                chances.add(String.format(Locale.ROOT, "%.2f", chance));
                beyond -= chance;
            }
            rows.add("(" + String.join(", ", chances) + ")" + after(history));
        }
        String symbols = IntStream.range(0, size).mapToObj(alphabet::name).collect(Collectors.joining(", "));
        return title + "; the chances of " + symbols + " are " + String.join(", ", rows) + ".";
    }

    private String after(int history) {
        StringBuilder text = new StringBuilder(order == 0 ? "" : " after");
        for (int place = histories / size; place > 0; place /= size) {
            text.append(' ').append(alphabet.name(history / place % size));
        }
        return text.toString();
    }

    /** After a history that the cycle never has, the chain draws the cycle's symbols at random until it falls in. */
    private double[] fitted(Cycle cycle) {
        int period = cycle.symbols().length;
        double[][] counts = new double[histories][size];
        double[] overall = new double[size];
        int history = 0;
        for (int step = 0; step < order + period; step++) {
            int symbol = cycle.symbols()[step % period];
            if (step >= order) {
                counts[history][symbol]++;
                overall[symbol]++;
            }
            history = (history * size + symbol) % histories;
        }
        return point((past, symbol) -> counts[past][symbol] + 1e-9 * overall[symbol]);
    }

    private interface Odds {
        double of(int history, int symbol);
    }

    private double[] point(Odds odds) {
        double[] point = new double[histories * (size - 1)];
        for (int history = 0; history < histories; history++) {
            double rest = odds.of(history, size - 1);
            for (int symbol = size - 2; symbol >= 0; symbol--) {
                rest += odds.of(history, symbol);
                point[history * (size - 1) + symbol] = rest > 0 ? odds.of(history, symbol) / rest : 0;
            }
        }
        return point;
    }
}
