package org.certune.logs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.numerics.Quantiles;

/**
 * Samples put in order of time, and split where the clock jumps.
 *
 * @param sampleTime the usual time between rows; for uneven rows, the shortest period that they can fill
 * @param even whether the rows keep to it, in which case their times are its multiples
 */
record SampleGrid(LogRows samples, double sampleTime, boolean even) {
    /** A step within this share of the sample time is jitter. */
    private static final double JITTER = 0.35;
    /** The share of steps that must be jitter for a clock to be even. */
    private static final double EVEN = 0.7;
    /** A step of up to this many sample times leaves missing rows; a longer one ends the run. */
    private static final int LONGEST_BRIDGE = 4;
    /** How far a jittering clock's mean step may be from the round number that it stands for. */
    private static final double RATE_ERROR = 0.005;

    /** The share of the shortest step by which a sparse row may be moved onto a model's sample. */
    private static final double SPARSE_ROUNDING = 0.05;

    /** Fewer steps cannot show that an uneven clock only jitters. */
    private static final int FEWEST_JITTERING = 30;

    /** A longer span than this is several experiments with pauses between them. */
    private static final int MOST_SPARSE_SAMPLES = 1_000_000;

    /** Reads the times of {@code all}; {@code period} is the controller's, where the study gives it. */
    static SampleGrid of(LogRows all, Optional<Double> period, Consumer<String> notes) {
        LogRows samples = withoutRepeats(oldestFirst(timed(all, notes), notes), notes);
        double[] steps = steps(samples).toArray();
        double[] rising = Arrays.stream(steps).filter(step -> step > 0).sorted().toArray();
        InputException.require(
                rising.length > 0, "time", "the clock never advances within a run; check data.time and data.run");
        InputException.require(
                steps.length < 10 || rising.length >= 0.6 * steps.length,
                "time",
                "the rows are not in order of time; sort them, or check that data.time names the clock");
        Quantiles spacing = Quantiles.of(rising);
        double median = spacing.below(0.5);
        double[] usual = Arrays.stream(rising)
                .filter(step -> Math.abs(step / median - 1) <= JITTER)
                .toArray();
        long skips = Arrays.stream(rising)
                .filter(step -> step > 1.5 * median && Math.abs(step / median - Math.rint(step / median)) < 0.05)
                .count();
        boolean even = usual.length + skips >= EVEN * rising.length || rising.length < 10;
        double sampleTime = even ? roundedMean(usual) : (1 - JITTER) * median;
        if (!even && period.isEmpty()) {
            throw new InputException(
                    "time",
                    "the rows are unevenly spaced, mostly " + Numbers.brief(spacing.nearest(0.1)) + " to "
                            + Numbers.brief(spacing.nearest(0.9))
                            + " apart; set data.period to the controller's period to resample them");
        }
        double longest = (LONGEST_BRIDGE + 0.5) * (even ? sampleTime : Math.max(median, period.orElseThrow()));
        splitAtJumps(samples, longest, notes);
        return new SampleGrid(even ? onGrid(samples, sampleTime, notes) : samples, sampleTime, even);
    }

    /**
     * For a model that can be run over any gap: rows that are unevenly spaced, but all on multiples of its sample time.
     * Empty for any other clock that {@link #of} can read without moving a reading far.
     */
    static Optional<SampleGrid> sparse(LogRows all, double sampleTime, Consumer<String> notes) {
        all.starts().stream()
                .forEach(row -> InputException.require(
                        !Double.isNaN(all.times()[row])
                                || Arrays.stream(all.values()).allMatch(signal -> Double.isNaN(signal[row])),
                        "time",
                        "line " + all.lines()[row] + " begins an experiment, so it needs its time"));
        List<String> remarks = new ArrayList<>();
        LogRows samples = withoutRepeats(oldestFirst(timed(all, remarks::add), remarks::add), remarks::add);
        DoubleSummaryStatistics rising = steps(samples).filter(step -> step > 0).summaryStatistics();
        if (!(rising.getMax() > (1 + LogFile.SAME_TIME) * rising.getMin())
                || rising.getSum() / sampleTime > MOST_SPARSE_SAMPLES) {
            return Optional.empty();
        }
        BitSet starts = (BitSet) samples.starts().clone();
        double[] times = new double[samples.rows()];
        double moved = 0;
        for (int row = 0, first = 0; row < times.length; row++) {
            first = starts.get(row) || samples.step(row) < 0 ? row : first;
            starts.set(first);
            double time = samples.times()[row] - samples.times()[first];
            times[row] = Math.rint(time / sampleTime) * sampleTime;
            moved = Math.max(moved, Math.abs(times[row] - time));
        }
        if (moved > SPARSE_ROUNDING * rising.getMin()) {
            InputException.require(
                    rising.getCount() >= FEWEST_JITTERING,
                    "time",
                    "the rows are unevenly spaced, and not all on multiples of model.sampleTime");
            return Optional.empty();
        }
        remarks.forEach(notes);
        return Optional.of(new SampleGrid(
                new LogRows(samples.values(), samples.outputs(), times, samples.lines(), starts), sampleTime, false));
    }

    private static LogRows timed(LogRows all, Consumer<String> notes) {
        InputException.require(
                Arrays.stream(all.times()).anyMatch(Double::isFinite),
                "time",
                "there is no time in it; choose another column");
        LineRanges.of(all.times(), row -> all.lines()[row]).report(notes, "left out %s, with no time");
        return all.filter(row -> !Double.isNaN(all.times()[row]));
    }

    private static DoubleStream steps(LogRows samples) {
        return IntStream.range(1, samples.rows())
                .filter(row -> !samples.starts().get(row))
                .mapToDouble(samples::step);
    }

    private static LogRows oldestFirst(LogRows samples, Consumer<String> notes) {
        if (steps(samples).map(Math::signum).sum() >= 0) {
            return samples;
        }
        notes.accept("the newest row is first, so the rows are read from the bottom up");
        return samples.reversed();
    }

    /** Of rows with one time the last is kept, for it has the inputs that were applied from then on. */
    private static LogRows withoutRepeats(LogRows samples, Consumer<String> notes) {
        IntPredicate copied = row -> samples.repeats(row, 0, samples.values().length);
        LineRanges copies = samples.linesWhere(row -> samples.step(row) == 0 && copied.test(row));
        LineRanges clashes = samples.linesWhere(row -> samples.step(row) == 0 && !copied.test(row));
        if (clashes.count() > Math.max(2, 0.25 * (samples.rows() - copies.count()))) {
            throw new InputException(
                    "time",
                    "the time is repeated with other values on " + clashes.lines() + "; if the clock is too coarse for"
                            + " the rows, give data.sampleTime in place of data.time");
        }
        copies.report(notes, "the time and values of the row before are repeated on %s; each row is used once");
        clashes.report(notes, "the time is repeated with other values on %s; the later row is used");
        return samples.filter(
                row -> row + 1 == samples.rows() || samples.starts().get(row + 1) || samples.step(row + 1) != 0);
    }

    /** The mean step, to the fewest digits that its scatter allows: a clock that ticks every 1.0015 s means 1 s. */
    private static double roundedMean(double[] sorted) {
        double mean = Arrays.stream(sorted).average().orElseThrow();
        double spread = sorted[sorted.length - 1] - sorted[0];
        double uncertainty = Math.max(RATE_ERROR * mean, spread / Math.sqrt(sorted.length));
        double tolerance = Math.min(spread / 2, uncertainty) + 1e-9 * mean;
        return IntStream.rangeClosed(1, 10)
                .mapToDouble(digits -> Numbers.rounded(mean, digits))
                .filter(rounded -> Math.abs(rounded - mean) <= tolerance)
                .findFirst()
                .orElse(mean);
    }

    private static void splitAtJumps(LogRows samples, double longestStep, Consumer<String> notes) {
        samples.linesWhere(row -> samples.step(row) > longestStep).report(notes, "split at a gap in time before %s");
        samples.linesWhere(row -> samples.step(row) < 0).report(notes, "split where the clock restarts, at %s");
        IntStream.range(1, samples.rows())
                .filter(row -> samples.step(row) < 0 || samples.step(row) > longestStep)
                .forEach(samples.starts()::set);
    }

    /** Rounds each step, not each time, so that a clock that runs slightly fast never loses a row. */
    private static LogRows onGrid(LogRows samples, double sampleTime, Consumer<String> notes) {
        LineRanges early = new LineRanges();
        LineRanges skipped = new LineRanges();
        double[] times = samples.times();
        double lastTime = 0;
        long tick = 0;
        for (int row = 0; row < times.length; row++) {
            boolean start = samples.starts().get(row);
            long ticks = start ? 1 : Math.round((times[row] - lastTime) / sampleTime);
            if (ticks == 0) {
                early.add(samples.lines()[row]);
                times[row] = Double.NaN;
                continue;
            }
            if (ticks > 1) {
                skipped.add(samples.lines()[row]);
            }
            tick = start ? 0 : tick + ticks;
            lastTime = times[row];
            times[row] = tick * sampleTime;
        }
        early.report(notes, "left out %s, less than half a sample time after the row before");
        skipped.report(notes, "a short gap in time before %s; the transitions across it are left out");
        return samples.filter(row -> !Double.isNaN(times[row]));
    }
}
