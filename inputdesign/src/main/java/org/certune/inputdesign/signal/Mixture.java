package org.certune.inputdesign.signal;

import com.joptimizer.functions.ConvexMultivariateRealFunction;
import com.joptimizer.functions.LinearMultivariateRealFunction;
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
import org.certune.numerics.Vectors;

/**
 * The convex problem of sharing an experiment among measured signals: maximise score(Σwₖ·Iₖ) over the simplex, subject
 * to Σwₖ·excessₖ ≤ 0. The score may be any concave function, smooth or not.
 */
record Mixture(List<double[]> information, List<double[]> excess, ToDoubleFunction<double[]> score) {
    private static final int SCREENING_ROUNDS = 150;
    private static final int MOST_CUTS = 40;
    private static final double GAP = 1e-3;
    /** The price of exceeding a limit, which keeps every linear program feasible. */
    private static final double PENALTY = 1000;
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
            double pace = 1 / Math.max(1, best - Vectors.dot(gains, shares, 0, shares.length));
            Arrays.setAll(shares, k -> shares[k] * Math.exp(pace * (gains[k] - best)) + 1e-9);
            Vectors.scale(1 / Arrays.stream(shares).sum(), shares, 0, shares.length);
            double[] over = mix(excess, shares);
            Arrays.setAll(prices, i -> Math.max(0, prices[i] + 0.3 * Math.tanh(over[i])));
            Vectors.addScaled((double) round * round, shares, average, 0, shares.length);
        }
        return average;
    }

    /** The best shares for a few signals, by Kelley's cutting planes: each tangent bounds the score from above. */
    double[] bestShares() {
        double[] best = equalShares();
        double[] trial = best;
        List<double[]> cuts = new ArrayList<>();
        while (cuts.size() < MOST_CUTS) {
            double[] cut = tangent(trial);
            if (!Arrays.stream(cut).allMatch(Double::isFinite)) {
                break;
            }
            cuts.add(cut);
            Optional<double[]> solved = maximiseLowest(cuts);
            if (solved.isEmpty()) {
                break;
            }
            double[] corner = solved.get();
            // A cut at the corner itself, which may be singular, would be too steep to use.
            trial = mix(List.of(best, corner), new double[] {0.5, 0.5});
            best = Stream.of(best, trial, corner)
                    .max(Comparator.comparingDouble(this::merit))
                    .orElseThrow();
            double bound = cuts.stream()
                    .mapToDouble(row -> Vectors.dot(row, corner, 0, row.length))
                    .min()
                    .orElseThrow();
            if (bound - penalty(corner) - merit(best) < GAP) {
                break;
            }
        }
        return best;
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

    /** Over (shares, height, slack): maximises height − penalty·slack, under every cut and with excess ≤ slack. */
    private Optional<double[]> maximiseLowest(List<double[]> cuts) {
        int count = information.size();
        List<double[]> rows = new ArrayList<>();
        cuts.forEach(cut -> rows.add(row(k -> -cut[k], 1, 0)));
        IntStream.range(0, excess.get(0).length).forEach(i -> rows.add(row(k -> excess.get(k)[i], 0, -1)));
        double[] start = row(k -> 1.0 / count, 0, 0);
        double margin = 1
                + rows.stream()
                        .mapToDouble(row -> Math.abs(Vectors.dot(row, start, 0, count)))
                        .max()
                        .orElseThrow();
        IntStream.range(0, count).forEach(i -> rows.add(row(k -> k == i ? -1 : 0, 0, 0)));
        rows.add(row(k -> 0, 0, -1));

        OptimizationRequest request = new OptimizationRequest();
        request.setF0(new LinearMultivariateRealFunction(row(k -> 0, -1, PENALTY), 0));
        request.setFi(rows.stream()
                .map(row -> new LinearMultivariateRealFunction(row, 0))
                .toArray(ConvexMultivariateRealFunction[]::new));
        request.setA(new double[][] {row(k -> 1, 0, 0)});
        request.setB(new double[] {1});
        request.setInitialPoint(row(k -> 1.0 / count, -margin, margin));
        request.setTolerance(1e-8);
        request.setMaxIteration(100);
        JOptimizer solver = new JOptimizer();
        solver.setOptimizationRequest(request);
        try {
            return solver.optimize() == OptimizationResponse.FAILED
                    ? Optional.empty()
                    : Optional.of(Arrays.copyOf(solver.getOptimizationResponse().getSolution(), count));
        } catch (Exception stalled) {
            // The library throws a plain Exception where it cannot go on. The best shares so far stand.
            return Optional.empty();
        }
    }

    private double[] row(IntToDoubleFunction share, double height, double slack) {
        return DoubleStream.concat(
                        IntStream.range(0, information.size()).mapToDouble(share), DoubleStream.of(height, slack))
                .toArray();
    }

    private double[] equalShares() {
        return information.stream()
                .mapToDouble(signal -> 1.0 / information.size())
                .toArray();
    }

    private static double[] mix(List<double[]> vectors, double[] shares) {
        double[] sum = new double[vectors.get(0).length];
        for (int k = 0; k < shares.length; k++) {
            Vectors.addScaled(shares[k], vectors.get(k), sum, 0, sum.length);
        }
        return sum;
    }
}
