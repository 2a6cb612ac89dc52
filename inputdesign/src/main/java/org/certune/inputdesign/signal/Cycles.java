package org.certune.inputdesign.signal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Help;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.design.Assessor;
import org.certune.core.design.SignalFamily;
import org.certune.core.design.SignalFamilyProvider;
import org.certune.core.design.SignalRequest;
import org.certune.core.design.SignalSpace;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/** Supplies {@code signal: {type: cycles}}. */
@Help("The best mixture of repeating patterns, played one after another.")
public final class Cycles implements SignalFamilyProvider<Cycles.Options> {
    private static final int SHORTLIST = 14;
    private static final int PLAYED = 6;

    public record Options(
            @Help("The values that an input may take.") PerInput levels) implements SignalFamily {
        @Override
        public List<Interval> ranges(List<String> inputs) {
            return levels.ranges(inputs, "levels");
        }

        @Override
        public List<SignalSpace> spaces(SignalRequest request) {
            return List.of(choose(new Alphabet(levels.values(request.inputs(), "levels")), request));
        }
    }

    @Override
    public String id() {
        return "cycles";
    }

    @Override
    public SignalFamily create(Options options) {
        return options;
    }

    /** Measures every candidate roughly, then the promising ones precisely. */
    static SignalSpace choose(Alphabet alphabet, SignalRequest request) {
        Assessor assessor = request.assessor();
        Function<Cycle, double[][]> played = cycle -> alphabet.signal(cycle.repeated(request.length()));
        List<Cycle> candidates = Cycle.candidates(alphabet, request.length(), request.seed());
        List<Cycle> safe = candidates.stream()
                .filter(cycle -> assessor.keepsOutputs(played.apply(cycle)))
                .toList();
        List<Share> shortlist = share(safe.isEmpty() ? candidates : safe, played, assessor, false);
        List<Share> best =
                share(shortlist.stream().limit(SHORTLIST).map(Share::cycle).toList(), played, assessor, true);
        return new Space(alphabet, best.stream().limit(PLAYED).toList(), request.length());
    }

    private record Share(Cycle cycle, double share) {}

    /** The cycles that could be measured, the largest share first; all of them if none could. */
    private static List<Share> share(
            List<Cycle> cycles, Function<Cycle, double[][]> played, Assessor assessor, boolean precise) {
        List<double[][]> signals = cycles.stream().map(played).toList();
        List<double[]> information = assessor.information(signals, precise);
        List<Integer> known = IntStream.range(0, cycles.size())
                .filter(k -> Arrays.stream(information.get(k)).allMatch(Double::isFinite))
                .boxed()
                .toList();
        if (known.isEmpty()) {
            return cycles.stream()
                    .map(cycle -> new Share(cycle, 1.0 / cycles.size()))
                    .toList();
        }
        Mixture mixture = new Mixture(
                known.stream().map(information::get).toList(),
                known.stream().map(signals::get).map(assessor::powerExcess).toList(),
                assessor::score);
        double[] shares = precise ? mixture.bestShares() : mixture.roughShares();
        return IntStream.range(0, shares.length)
                .mapToObj(k -> new Share(cycles.get(known.get(k)), shares[k]))
                .sorted(Comparator.comparingDouble(Share::share).reversed())
                .toList();
    }

    /** A point holds each cycle's share, up to a common factor. */
    private record Space(Alphabet alphabet, List<Share> shares, int length) implements SignalSpace {
        @Override
        public List<String> coordinates() {
            return shares.stream()
                    .map(share -> "share of " + share.cycle().name(alphabet))
                    .toList();
        }

        @Override
        public List<double[]> starts() {
            double[] mixture = Tabulate.values(shares, share -> Math.min(1, Math.max(0, share.share())));
            Stream<double[]> alone = IntStream.range(0, mixture.length)
                    .mapToObj(k -> Tabulate.values(mixture.length, i -> i == k ? 1 : 0));
            return Stream.concat(Stream.of(mixture), alone).toList();
        }

        @Override
        public double[][] signal(double[] point) {
            int[] symbols = new int[length];
            int[] steps = steps(point);
            for (int k = 0, at = 0; k < steps.length; at += steps[k++]) {
                System.arraycopy(shares.get(k).cycle().repeated(steps[k]), 0, symbols, at, steps[k]);
            }
            return alphabet.signal(symbols);
        }

        @Override
        public String describe(double[] point) {
            int[] steps = steps(point);
            return "Cycles: "
                    + IntStream.range(0, steps.length)
                            .filter(k -> steps[k] > 0)
                            .mapToObj(k -> shares.get(k).cycle().name(alphabet) + " for "
                                    + Numbers.brief(100.0 * steps[k] / length) + "%")
                            .collect(Collectors.joining(", then "))
                    + ".";
        }

        /** Each cycle gets whole periods, and the one with the largest share gets what is left. */
        private int[] steps(double[] point) {
            double total = Math.max(Double.MIN_NORMAL, Arrays.stream(point).sum());
            int[] steps = new int[point.length];
            int largest = Statistics.argMin(point.length, k -> -point[k]);
            int left = length;
            for (int k = 0; k < steps.length; k++) {
                int period = shares.get(k).cycle().symbols().length;
                steps[k] = k == largest
                        ? 0
                        : (int) Math.min(left, period * Math.round(point[k] / total * length / period));
                left -= steps[k];
            }
            steps[largest] = left;
            return steps;
        }
    }
}
