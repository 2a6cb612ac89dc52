package org.certune.inputdesign.signal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.design.SignalFamily;
import org.certune.core.design.SignalFamilyProvider;
import org.certune.core.design.SignalRequest;
import org.certune.core.design.SignalSpace;
import org.certune.numerics.Tabulate;

/** Supplies {@code signal: {type: multisine}}. */
@Help("A sum of sines for each input, with amplitudes and phases to choose, scaled into its range.")
public final class Multisine implements SignalFamilyProvider<Multisine.Options> {
    private static final int MOST_TONES = 64;

    public record Options(
            @Help("The least and greatest value of an input.")
            PerInput range,

            @Help("The steps in one period; the whole experiment if left out.")
            Optional<Integer> period,

            @Default("10") @Help("How many harmonics, spread evenly on a logarithmic scale.")
            int tones)
            implements SignalFamily {
        public Options {
            InputException.require(tones >= 1 && tones <= MOST_TONES, "tones", "must be from 1 to " + MOST_TONES);
        }

        @Override
        public List<Interval> ranges(List<String> inputs) {
            return range.ranges(inputs, "range");
        }

        @Override
        public List<SignalSpace> spaces(SignalRequest request) {
            int steps = period.orElse(request.length());
            InputException.require(
                    steps >= 3 && steps <= request.length(),
                    "period",
                    "must be from 3 to the length, " + request.length());
            int[] harmonics = IntStream.range(0, tones)
                    .map(k -> (int) Math.round(Math.pow(Math.floorDiv(steps - 1, 2), k / Math.max(1.0, tones - 1))))
                    .distinct()
                    .toArray();
            double[] sine = Tabulate.values(steps, t -> Math.sin(2 * Math.PI * t / steps));
            double[] cosine = Tabulate.values(steps, t -> Math.cos(2 * Math.PI * t / steps));
            return List.of(new EachInput(
                    request.inputs(),
                    ranges(request.inputs()),
                    input -> new Tones(harmonics, sine, cosine, input, request.length())));
        }
    }

    @Override
    public String id() {
        return "multisine";
    }

    @Override
    public SignalFamily create(Options options) {
        return options;
    }

    /** A point holds how much of the range is filled and where, then each tone's amplitude and phase. */
    private record Tones(int[] harmonics, double[] sine, double[] cosine, int input, int length)
            implements EachInput.Shape {
        @Override
        public List<String> coordinates() {
            return Stream.concat(
                            Stream.of("swing", "offset"),
                            Arrays.stream(harmonics).boxed().flatMap(k -> Stream.of("amplitude " + k, "phase " + k)))
                    .toList();
        }

        /** All tones with Schroeder's phases, which keep the peaks low, at two swings; then each tone alone. */
        @Override
        public List<double[]> starts() {
            List<double[]> starts = new ArrayList<>(List.of(start(1, tone -> true), start(0.3, tone -> true)));
            IntStream.range(0, harmonics.length).forEach(only -> starts.add(start(1, tone -> tone == only)));
            return starts;
        }

        private double[] start(double swing, IntPredicate present) {
            double[] point = new double[2 + 2 * harmonics.length];
            point[0] = swing;
            point[1] = 0.5;
            for (int tone = 0; tone < harmonics.length; tone++) {
                point[2 + 2 * tone] = present.test(tone) ? 1 : 0;
                point[3 + 2 * tone] = (tone * (tone + 1.0) / (2 * harmonics.length) + 0.27 * input * (tone + 1)) % 1;
            }
            return point;
        }

        @Override
        public double[] fractions(double[] point) {
            double[] wave = new double[sine.length];
            for (int tone = 0; tone < harmonics.length; tone++) {
                double inPhase = point[2 + 2 * tone] * Math.cos(2 * Math.PI * point[3 + 2 * tone]);
                double across = point[2 + 2 * tone] * Math.sin(2 * Math.PI * point[3 + 2 * tone]);
                for (int t = 0, at = 0; t < wave.length; t++, at = (at + harmonics[tone]) % wave.length) {
                    wave[t] += inPhase * sine[at] + across * cosine[at];
                }
            }
            double low = Arrays.stream(wave).min().orElseThrow();
            double width = Math.max(Double.MIN_NORMAL, Arrays.stream(wave).max().orElseThrow() - low);
            return Tabulate.values(
                    length, t -> point[1] * (1 - point[0]) + point[0] * ((wave[t % wave.length] - low) / width));
        }

        @Override
        public String describe(double[] point, Interval range) {
            return "a multisine of period " + sine.length + " with the harmonics "
                    + IntStream.range(0, harmonics.length)
                            .filter(tone -> point[2 + 2 * tone] > 0)
                            .mapToObj(tone -> harmonics[tone])
                            .toList();
        }
    }
}
