package org.certune.optimizer.acquisition;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.Help;
import org.certune.core.NoOptions;
import org.certune.core.Seed;
import org.certune.core.search.AcquisitionProvider;
import org.certune.core.search.Belief;
import org.certune.core.search.FrontBelief;
import org.certune.core.search.Posterior;
import org.certune.core.search.Prediction;
import org.certune.core.search.TradeOffAcquisition;
import org.certune.numerics.Pareto;
import org.certune.numerics.Tabulate;

/**
 * The expected growth of the volume that the front covers (Emmerich, Giannakoglou and Naujoks, 2006). What is not yet
 * covered is cut into boxes [l, u], and with independent objectives a trial gains Σ Πⱼ (ψⱼ(uⱼ) − ψⱼ(lⱼ)) from them, where
 * ψ(t) = E[max(t − f, 0)]. With one objective that is expected improvement.
 */
@Help("For a trade-off: how much a trial is expected to add to the volume that the front covers.")
public final class HypervolumeImprovement implements AcquisitionProvider<NoOptions> {
    /** Even steps across an objective's range, at which its warp is followed besides the values of the front. */
    private static final int EVEN_KNOTS = 8;

    @Override
    public String id() {
        return "hypervolume-improvement";
    }

    @Override
    public TradeOffAcquisition create(NoOptions options) {
        return new TradeOffAcquisition() {
            @Override
            public ToDoubleFunction<double[]> logWorth(Belief belief, Seed seed) {
                return point -> Tails.logExpectedShortfall(belief.objective().predict(point), belief.incumbent());
            }

            @Override
            public ToDoubleFunction<double[]> logFrontWorth(FrontBelief belief, Seed seed) {
                List<Axis> axes = Tabulate.list(belief.objectives().size(), j -> Axis.of(belief, j));
                int[][] boxes = Pareto.uncovered(belief.front(), belief.reference()).stream()
                        .map(box -> IntStream.range(0, axes.size())
                                .flatMap(j -> DoubleStream.of(box.low()[j], box.high()[j])
                                        .mapToInt(axes.get(j)::place))
                                .toArray())
                        .toArray(int[][]::new);
                return point -> logGain(axes, boxes, point);
            }
        };
    }

    /** A box holds the places of its two ends on each axis in turn. The sum is taken about its largest term. */
    private static double logGain(List<Axis> axes, int[][] boxes, double[] point) {
        double[] terms = new double[boxes.length];
        for (int j = 0; j < axes.size(); j++) {
            double[] shortfalls = axes.get(j).logShortfalls(point);
            for (int b = 0; b < boxes.length; b++) {
                terms[b] += logDifference(shortfalls[boxes[b][2 * j + 1]], shortfalls[boxes[b][2 * j]]);
            }
        }
        double largest = Arrays.stream(terms).max().orElseThrow();
        double sum = 0;
        for (double term : terms) {
            sum += Math.exp(term - largest);
        }
        return Double.isFinite(largest) ? largest + Math.log(sum) : -Double.MAX_VALUE;
    }

    /** ln(eᵃ − eᵇ), and −∞ where rounding has put them out of order. */
    private static double logDifference(double a, double b) {
        return b < a ? a + Math.log(1 - Math.exp(b - a)) : Double.NEGATIVE_INFINITY;
    }

    /**
     * One objective. Volume is counted in the user's units while the posterior is of warped values, so the warp is taken as
     * straight between the knots, and below the first as it is above it.
     *
     * @param levels the knots, warped
     * @param logSlopes of the user's units by the posterior's, below each knot
     */
    private record Axis(Posterior posterior, double[] knots, double[] levels, double[] logSlopes) {
        static Axis of(FrontBelief belief, int j) {
            double high = belief.reference()[j];
            double best = belief.front().stream()
                    .mapToDouble(values -> values[j])
                    .min()
                    .orElseThrow();
            double[] knots = DoubleStream.concat(
                            belief.front().stream().mapToDouble(values -> values[j]),
                            IntStream.rangeClosed(0, EVEN_KNOTS + 1)
                                    .mapToDouble(k -> high - (high - best) * k / EVEN_KNOTS))
                    .map(value -> value + 0.0)
                    .distinct()
                    .sorted()
                    .toArray();
            Posterior posterior = belief.objectives().get(j);
            double[] levels = Tabulate.map(knots, posterior::warp);
            double[] logSlopes = IntStream.range(0, knots.length)
                    .map(k -> Math.max(1, k))
                    .mapToDouble(k -> levels[k] > levels[k - 1]
                            ? Math.log((knots[k] - knots[k - 1]) / (levels[k] - levels[k - 1]))
                            : Double.NEGATIVE_INFINITY)
                    .toArray();
            return new Axis(posterior, knots, levels, logSlopes);
        }

        /** Where a knot stands in {@link #logShortfalls}, after −∞. */
        int place(double knot) {
            return Double.isFinite(knot) ? 1 + Arrays.binarySearch(knots, knot + 0.0) : 0;
        }

        /** ln ψ at −∞ and at each knot. */
        double[] logShortfalls(double[] point) {
            Prediction law = posterior.predict(point);
            double[] shortfalls = new double[knots.length + 1];
            shortfalls[0] = Double.NEGATIVE_INFINITY;
            double before = Double.NEGATIVE_INFINITY;
            for (int k = 0; k < knots.length; k++) {
                double warped = Tails.logExpectedShortfall(law, levels[k]);
                shortfalls[k + 1] = Tails.logSum(shortfalls[k], logSlopes[k] + logDifference(warped, before));
                before = warped;
            }
            return shortfalls;
        }
    }
}
