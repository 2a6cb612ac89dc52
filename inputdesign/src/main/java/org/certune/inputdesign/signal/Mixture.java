package org.certune.inputdesign.signal;

import com.joptimizer.functions.ConvexMultivariateRealFunction;
import com.joptimizer.functions.LinearMultivariateRealFunction;
import com.joptimizer.functions.PDQuadraticMultivariateRealFunction;
import com.joptimizer.optimizers.JOptimizer;
import com.joptimizer.optimizers.OptimizationRequest;
import com.joptimizer.optimizers.OptimizationResponse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * The convex problem of sharing an experiment among measured signals: maximise score(Σwₖ·Iₖ) over the simplex, subject
 * to Σwₖ·excessₖ ≤ 0. The score may be any concave function, smooth or not.
 */
record Mixture(List<double[]> information, List<double[]> excess, ToDoubleFunction<double[]> score) {
    private static final int SCREENING_ROUNDS = 150;
    private static final int MOST_CUTS = 40;
    private static final double GAP = 1e-4;
    private static final double PULL = 0.1;
    /** The price of exceeding a limit, which keeps every subproblem feasible. */
    private static final double PENALTY = 100;
    /** Held here, since the level goes with the logger when it is collected. */
    private static final Logger SOLVER_LOG = Logger.getLogger("com.joptimizer");

    static {
        SOLVER_LOG.setLevel(Level.OFF);
    }

    /** Rough shares for many signals, by exponentiated gradient with a price on each limit. */
    double[] roughShares() {
        double[] shares = equalShares();
        double[] average = new double[shares.length];
        double[] prices = new double[excess.get(0).length];
        for (int round = 1; round <= SCREENING_ROUNDS; round++) {
            double[] gains = tangent(shares);
            if (!Arrays.stream(gains).allMatch(Double::isFinite)) {
                break;
            }
            Arrays.setAll(gains, k -> gains[k] - Vectors.dot(prices, excess.get(k), 0, prices.length));
            double best = Arrays.stream(gains).max().orElseThrow();
            double pace = 1 / Math.max(1, best - Vectors.dot(gains, shares));
            Arrays.setAll(shares, k -> shares[k] * Math.exp(pace * (gains[k] - best)) + 1e-9);
            Vectors.scale(1 / Arrays.stream(shares).sum(), shares);
            double[] over = mix(excess, shares);
            Arrays.setAll(prices, i -> Math.max(0, prices[i] + 0.3 * Math.tanh(over[i])));
            Vectors.addScaled((double) round * round, shares, average, 0, shares.length);
        }
        return average;
    }

    /**
     * The best shares for a few signals, by the proximal bundle method: tangents bound the score from above, and each
     * trial maximises the lowest of them while staying near the best shares so far.
     */
    double[] bestShares() {
        double[] best = equalShares();
        double[] trial = best;
        List<double[]> cuts = new ArrayList<>();
        while (cuts.size() < MOST_CUTS && information.size() > 1) {
            double[] cut = tangent(trial);
            if (!Arrays.stream(cut).allMatch(Double::isFinite)) {
                break;
            }
            cuts.add(cut);
            Optional<double[]> solved = maximiseLowest(cuts, best);
            if (solved.isEmpty()) {
                break;
            }
            double[] far = solved.get();
            // A cut at the solution itself, which may be singular, would be too steep to use.
            trial = mix(List.of(best, far), new double[] {0.5, 0.5});
            best = Stream.of(best, trial, far)
                    .max(Comparator.comparingDouble(this::merit))
                    .orElseThrow();
            if (lowest(cuts, far) - penalty(far) - merit(best) < GAP) {
                break;
            }
        }
        return best;
    }

    private static double lowest(List<double[]> cuts, double[] shares) {
        return cuts.stream().mapToDouble(cut -> Vectors.dot(cut, shares)).min().orElseThrow();
    }

    private double merit(double[] shares) {
        return score.applyAsDouble(mix(information, shares)) - penalty(shares);
    }

    private double penalty(double[] shares) {
        return PENALTY * Math.max(0, Arrays.stream(mix(excess, shares)).max().orElse(0));
    }

    /** The plane that touches the score at {@code shares}, as its height at each signal alone. */
    private double[] tangent(double[] shares) {
        double step = 1e-6;
        double[] centre = mix(information, shares);
        double height = score.applyAsDouble(centre);
        return information.stream()
                .map(towards -> mix(List.of(centre, towards), new double[] {1 - step, step}))
                .mapToDouble(moved -> height + (score.applyAsDouble(moved) - height) / step)
                .toArray();
    }

    /**
     * Maximises rise − penalty·slack − ½·pull·|step|², with the rise under every cut and every excess under the slack.
     * The variables are the step from {@code centre} in each share but the last, then the rise, then the slack.
     */
    private Optional<double[]> maximiseLowest(List<double[]> cuts, double[] centre) {
        int free = centre.length - 1;
        double height = lowest(cuts, centre);
        List<ConvexMultivariateRealFunction> limits = new ArrayList<>();
        cuts.forEach(cut -> limits.add(linear(k -> height - cut[k], centre, 1, 0)));
        IntStream.range(0, excess.get(0).length).forEach(i -> limits.add(linear(k -> excess.get(k)[i], centre, 0, -1)));
        double[] start = Tabulate.values(free + 2, k -> k < free ? 1.0 / centre.length - centre[k] : 0);
        start[free + 1] = 1 + Statistics.max(limits, limit -> Math.abs(limit.value(start)));
        start[free] = -start[free + 1];
        IntStream.range(0, centre.length).forEach(i -> limits.add(linear(k -> k == i ? -1 : 0, centre, 0, 0)));
        limits.add(linear(k -> 0, centre, 0, -1));

        double[][] curvature = new double[start.length][start.length];
        IntStream.range(0, start.length).forEach(k -> curvature[k][k] = PULL);
        double[] slope = new double[start.length];
        slope[free] = -1;
        slope[free + 1] = PENALTY;
        OptimizationRequest request = new OptimizationRequest();
        request.setF0(new PDQuadraticMultivariateRealFunction(curvature, slope, 0));
        request.setFi(limits.toArray(ConvexMultivariateRealFunction[]::new));
        request.setInitialPoint(start);
        request.setTolerance(1e-8);
        request.setMaxIteration(100);
        JOptimizer solver = new JOptimizer();
        solver.setOptimizationRequest(request);
        try {
            if (solver.optimize() == OptimizationResponse.FAILED) {
                return Optional.empty();
            }
        } catch (Exception stalled) {
            // The library throws a plain Exception where it cannot go on. The best shares so far stand.
            return Optional.empty();
        }
        double[] step = solver.getOptimizationResponse().getSolution();
        double rest = -Arrays.stream(step, 0, free).sum();
        return Optional.of(Tabulate.values(free + 1, k -> centre[k] + (k < free ? step[k] : rest)));
    }

    /** Σ weight(k)·share(k) + rise·(the rise) + slack·(the slack), in the variables of {@link #maximiseLowest}. */
    private static ConvexMultivariateRealFunction linear(
            IntToDoubleFunction weight, double[] centre, double rise, double slack) {
        int last = centre.length - 1;
        DoubleStream steps =
                IntStream.range(0, last).mapToDouble(k -> weight.applyAsDouble(k) - weight.applyAsDouble(last));
        return new LinearMultivariateRealFunction(
                DoubleStream.concat(steps, DoubleStream.of(rise, slack)).toArray(),
                Statistics.sum(last + 1, k -> weight.applyAsDouble(k) * centre[k]));
    }

    private double[] equalShares() {
        return Tabulate.values(information, signal -> 1.0 / information.size());
    }

    private static double[] mix(List<double[]> vectors, double[] shares) {
        double[] sum = new double[vectors.get(0).length];
        for (int k = 0; k < shares.length; k++) {
            Vectors.addScaled(shares[k], vectors.get(k), sum);
        }
        return sum;
    }
}
