package org.certune.logs;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.Numbers;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/** Makes an angle or a counter continuous where it passes from one end of its range to the other. */
final class WrapAround {
    /** A turn in radians or degrees, and the ranges of decimal and binary counters. */
    private static final double[] MODULI = DoubleStream.concat(
                    DoubleStream.of(2 * Math.PI, 360, 1e3, 1e4, 1e5, 1e6),
                    IntStream.rangeClosed(8, 32).mapToDouble(bits -> Math.scalb(1.0, bits)))
            .sorted()
            .toArray();

    /** Once unwrapped, a move across the end is at most this many times the largest of the moves around it. */
    private static final double SMOOTH = 3;

    private static final int AROUND = 3;

    private WrapAround() {}

    /** Returns the modulus, if the output wraps. */
    static OptionalDouble unwrap(LogRows rows, int output, String name, Consumer<String> notes) {
        double[] values = rows.values()[output];
        int[] known = Tabulate.indices(values.length, row -> !Double.isNaN(values[row]));
        double[] moves = Tabulate.values(
                known.length,
                i -> i == 0 || rows.runEnd(known[i - 1]) <= known[i] ? 0 : values[known[i]] - values[known[i - 1]]);
        var range = Statistics.summary(values);
        OptionalDouble found =
                Arrays.stream(MODULI)
                        .filter(modulus -> fits(range.getMin(), range.getMax(), modulus))
                        .findFirst()
                        .stream()
                        .filter(modulus -> Arrays.stream(moves).anyMatch(move -> Math.abs(move) > modulus / 2))
                        .filter(modulus -> wraps(moves, modulus, rows.resolution(output)))
                        .findFirst();
        found.ifPresent(modulus -> {
            LineRanges lines = new LineRanges();
            double turns = 0;
            for (int i = 0; i < known.length; i++) {
                if (Math.abs(moves[i]) > modulus / 2) {
                    turns -= Math.signum(moves[i]);
                    lines.add(rows.lines()[known[i]]);
                }
                values[known[i]] += turns * modulus;
            }
            lines.report(notes, name + " wraps round at " + Numbers.brief(modulus) + " on %s, and is made continuous");
        });
        return found;
    }

    /** From 0 to the modulus, or half of it to either side, but for rounding. */
    private static boolean fits(double lowest, double highest, double modulus) {
        double limit = 1.001 * modulus;
        return lowest >= 0 ? highest <= limit : Math.max(-lowest, highest) <= limit / 2;
    }

    /** Whether the jumps of over half the modulus are each an ordinary move once the modulus is taken off. */
    private static boolean wraps(double[] moves, double modulus, double resolution) {
        double[] speeds = Tabulate.map(moves, move -> Math.abs(Math.IEEEremainder(move, modulus)));
        int[] jumps = Tabulate.indices(moves.length, i -> Math.abs(moves[i]) > modulus / 2);
        long ordinary = Arrays.stream(jumps)
                .filter(jump -> speeds[jump]
                        <= SMOOTH
                                * IntStream.rangeClosed(jump - AROUND, jump + AROUND)
                                        .filter(i -> i != jump && i >= 0 && i < speeds.length)
                                        .mapToDouble(i -> speeds[i])
                                        .reduce(resolution, Math::max))
                .count();
        // A signal that merely jumps about its range has moves of every size, or of one size alone.
        return ordinary >= 0.9 * jumps.length
                && resolution < modulus / 8
                && Arrays.stream(speeds).allMatch(speed -> speed < modulus / 4);
    }
}
