package org.certune.logs;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Numbers;
import org.certune.numerics.Quantiles;

/** Finds a log that was written faster than its sensors were read, so that each reading fills several rows. */
final class HeldReadings {
    private static final int FEWEST_READINGS = 8;
    private static final double NEARLY_ALL = 0.9;

    private HeldReadings() {}

    /** The same log with one row for each reading. */
    static SampleGrid collapsed(SampleGrid clock, Consumer<String> notes) {
        double sampleTime = clock.sampleTime();
        LogRows samples = clock.samples();
        int[] changes = updates(samples);
        int rows = clock.even() ? rowsPerReading(samples, changes, sampleTime) : 1;
        if (rows == 1) {
            return clock;
        }
        double period = BigDecimal.valueOf(sampleTime)
                .multiply(BigDecimal.valueOf(rows))
                .doubleValue();
        notes.accept("each reading is repeated over " + rows + " rows, so the plant was sampled only every "
                + Numbers.brief(period) + "; each is used once, and scenarios allow for a reading that old");
        return new SampleGrid(
                Resampling.of(inPhase(samples, changes, sampleTime, rows), period, sampleTime), period, true);
    }

    /**
     * How many rows each reading fills; 1 for an ordinary log. A coarse sensor also repeats itself, but for as long as
     * the plant happens to stay within a step, and then it moves by just that step.
     */
    private static int rowsPerReading(LogRows samples, int[] changes, double sampleTime) {
        Map<Long, Integer> lengths = new TreeMap<>();
        int readings = 0;
        for (int change = 1, end = 0; change < changes.length; change++) {
            end = changes[change - 1] < end ? end : samples.runEnd(changes[change - 1]);
            if (changes[change] < end) {
                double held = samples.times()[changes[change]] - samples.times()[changes[change - 1]];
                lengths.merge(Math.round(held / sampleTime), 1, Integer::sum);
                readings++;
            }
        }
        if (readings < FEWEST_READINGS) {
            return 1;
        }
        long usual = Collections.max(lengths.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        if (usual < 2 || movesByOneStep(samples, changes)) {
            return 1;
        }
        int multiples = lengths.entrySet().stream()
                .filter(length -> length.getKey() % usual == 0)
                .mapToInt(Map.Entry::getValue)
                .sum();
        if (multiples >= NEARLY_ALL * readings) {
            return (int) usual;
        }
        // A sensor on a clock of its own fills n or n + 1 rows.
        for (long shorter = Math.max(2, usual - 1); shorter <= usual; shorter++) {
            if (lengths.getOrDefault(shorter, 0) + lengths.getOrDefault(shorter + 1, 0) >= NEARLY_ALL * readings) {
                return (int) shorter + 1;
            }
        }
        return 1;
    }

    /** Drops the part of a reading with which a run begins, so that the rows of each period belong together. */
    private static LogRows inPhase(LogRows samples, int[] changes, double sampleTime, int rowsPerReading) {
        double[] firstWhole = new double[samples.rows()];
        samples.starts().stream().forEach(start -> {
            int end = samples.runEnd(start);
            int next = -1 - Arrays.binarySearch(changes, start);
            int change = next < changes.length && changes[next] < end ? changes[next] : start;
            long phase = Math.round((samples.times()[change] - samples.times()[start]) / sampleTime) % rowsPerReading;
            Arrays.fill(firstWhole, start, end, samples.times()[start] + (phase - 0.5) * sampleTime);
        });
        return samples.filter(row -> samples.times()[row] > firstWhole[row]);
    }

    /**
     * The rows in which an output takes a new reading. A flicker of the last digit is none, if real updates are far
     * larger and come more often than the inputs move.
     */
    private static int[] updates(LogRows samples) {
        int[] large = movesBeyond(samples, 10);
        int[] beyondFlicker = movesBeyond(samples, 1.5);
        int inputMoves = samples.linesWhere(row -> !samples.inputsHold(row)).count();
        return 2 * large.length > beyondFlicker.length && large.length > 2 * inputMoves
                ? beyondFlicker
                : movesBeyond(samples, 0);
    }

    private static int[] movesBeyond(LogRows samples, double steps) {
        BitSet rows = new BitSet();
        for (int output = 0; output < samples.outputs(); output++) {
            double[] values = samples.values()[output];
            double least = steps == 0 ? 0 : steps * samples.resolution(output);
            IntStream.range(1, values.length)
                    .filter(row -> Math.abs(values[row] - values[row - 1]) > least)
                    .forEach(rows::set);
        }
        rows.andNot(samples.starts());
        return rows.stream().toArray();
    }

    private static boolean movesByOneStep(LogRows samples, int[] changes) {
        return Stream.of(samples.values()).limit(samples.outputs()).allMatch(output -> {
            double[] moves = Arrays.stream(changes)
                    .mapToDouble(row -> Math.abs(output[row] - output[row - 1]))
                    .filter(move -> move > 0)
                    .toArray();
            if (moves.length == 0) {
                return true;
            }
            Quantiles sizes = Quantiles.of(moves);
            return sizes.below(NEARLY_ALL) < 1.5 * sizes.at(0);
        });
    }
}
