package org.certune.inputdesign;

import java.util.List;
import java.util.random.RandomGenerator;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.numerics.Tabulate;

/** The customary test signals, which switch between the ends of each input's range. */
public final class BinarySignals {
    /** The taps of a Galois shift register with the longest period, by its number of bits. */
    private static final int[] TAPS = {
        0, 1, 0x3, 0x6, 0xC, 0x14, 0x30, 0x60, 0xB8, 0x110, 0x240, 0x500, 0x829, 0x100D, 0x2015, 0x6000, 0xD008, 0x12000
    };

    private BinarySignals() {}

    static double[][] white(List<Interval> ranges, int length, Seed seed) {
        RandomGenerator random = seed.generator();
        return Tabulate.rows(
                ranges, range -> Tabulate.values(length, t -> random.nextDouble() < 0.5 ? range.low() : range.high()));
    }

    /** The shortest maximal sequence that fills the length; each input has it at another phase. */
    public static double[][] prbs(List<Interval> ranges, int length) {
        int bits = Math.max(2, Integer.SIZE - Integer.numberOfLeadingZeros(length));
        int period = (1 << bits) - 1;
        boolean[] high = new boolean[period];
        for (int t = 0, register = period; t < period; t++) {
            high[t] = (register & 1) == 1;
            register = (register >>> 1) ^ (high[t] ? TAPS[bits] : 0);
        }
        return Tabulate.rows(ranges.size(), i -> {
            Interval range = ranges.get(i);
            return Tabulate.values(
                    length, t -> high[(t + i * period / ranges.size()) % period] ? range.high() : range.low());
        });
    }
}
