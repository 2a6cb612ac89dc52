package org.certune.inputdesign.signal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.Inline;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.core.design.SignalFamily;
import org.certune.core.design.SignalFamilyProvider;
import org.certune.core.design.SignalRequest;
import org.certune.core.design.SignalSpace;
import org.certune.numerics.Tabulate;

/** Supplies {@code signal: {type: periodic}}. */
@Help("A repeating sequence whose values are chosen freely, from the levels or within the range.")
public final class Periodic implements SignalFamilyProvider<Periodic.Options> {
    /** A longer period is cut into this many holds of equal length. */
    private static final int MOST_HOLDS = 48;

    public record Options(
            @Inline @Help("What an input may be.") InputValues values,
            @Default("24") @Help("The steps in one period.") int period)
            implements SignalFamily {
        public Options {
            InputException.require(period >= 1, "period", "must be at least 1");
        }

        @Override
        public List<Interval> ranges(List<String> inputs) {
            return values.ranges(inputs);
        }

        @Override
        public List<SignalSpace> spaces(SignalRequest request) {
            return List.of(space(request.inputs(), request.length(), request.seed()));
        }

        public SignalSpace space(List<String> inputs, int length, Seed seed) {
            return new EachInput(
                    inputs,
                    ranges(inputs),
                    input -> new Holds(
                            values.levels()
                                    .map(levels ->
                                            levels.values(inputs, "levels").get(input)),
                            Math.min(period, length),
                            length,
                            seed.derive(input)));
        }
    }

    @Override
    public String id() {
        return "periodic";
    }

    @Override
    public SignalFamily create(Options options) {
        return options;
    }

    /** A point holds the value of each hold. */
    private record Holds(Optional<double[]> levels, int period, int length, Seed seed) implements EachInput.Shape {
        private int count() {
            return Math.min(period, MOST_HOLDS);
        }

        @Override
        public List<String> coordinates() {
            return IntStream.rangeClosed(1, count())
                    .mapToObj(hold -> "value " + hold)
                    .toList();
        }

        /** Square waves and random binary sequences, at full swing and at less. */
        @Override
        public List<double[]> starts() {
            List<double[]> starts = new ArrayList<>();
            RandomGenerator random = seed.generator();
            for (double swing : new double[] {0.5, 0.15}) {
                for (int half : new int[] {1, 2, 3, 4, 6, 12, 24}) {
                    int shift = random.nextInt(2 * half);
                    starts.add(IntStream.range(shift, shift + count())
                            .mapToDouble(k -> 0.5 + (k / half % 2 == 0 ? swing : -swing))
                            .toArray());
                    starts.add(random.doubles(count())
                            .map(draw -> 0.5 + (draw < 0.5 ? swing : -swing))
                            .toArray());
                }
            }
            return starts;
        }

        @Override
        public double[] values(double[] point, Interval range) {
            return levels.map(allowed -> Tabulate.map(
                            fractions(point),
                            fraction -> allowed[Math.min(allowed.length - 1, (int) (fraction * allowed.length))]))
                    .orElseGet(() -> EachInput.Shape.super.values(point, range));
        }

        @Override
        public double[] fractions(double[] point) {
            return Tabulate.values(length, t -> point[t % period * point.length / period]);
        }

        @Override
        public String describe(double[] point, Interval range) {
            return period == length ? "a sequence of " + count() + " holds" : "a sequence of period " + period;
        }
    }
}
