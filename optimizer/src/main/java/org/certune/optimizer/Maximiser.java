package org.certune.optimizer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Seed;
import org.certune.numerics.QuasiNewton;
import org.certune.numerics.Tabulate;

/** Finds the untried site with the highest score: it screens many candidates, and climbs from the best few. */
final class Maximiser {
    private static final int SPREAD = 200;
    private static final int NEARBY = 100;
    private static final int CLIMBS = 2;
    private static final int ITERATIONS = 30;

    /** Half of the nearby sites surround the best trial, and half this many of the best; in a trade-off, all surround the front. */
    private static final int LEADERS = 5;

    /** Scores are logarithms, so this is a relative gain. */
    private static final double TOLERANCE = 1e-2;

    private static final double DIFFERENCE_STEP = 1e-6;

    private record Scored(double[] site, double score) {}

    private static final Comparator<Scored> BEST_FIRST = Comparator.comparingDouble(scored -> -scored.score());

    private final History history;
    private final Space space;
    private final int[] ranges;
    private final List<double[]> spread;
    private final List<double[]> nearby;

    Maximiser(History history, Seed seed) {
        this.history = history;
        this.space = history.space;
        this.ranges = space.rangeCoordinates();
        RandomGenerator random = seed.generator();
        List<Integer> ranking = history.ranking();
        this.spread = Stream.generate(() -> anywhere(random)).limit(SPREAD).toList();
        int front = history.front().size();
        this.nearby = IntStream.range(0, NEARBY)
                .map(i -> front > 1
                        ? random.nextInt(front)
                        : random.nextBoolean() ? 0 : random.nextInt(Math.min(LEADERS, ranking.size())))
                .mapToObj(rank -> near(history.sites.get(ranking.get(rank)), random))
                .toList();
    }

    /** Spread and nearby sites in turn. */
    List<double[]> candidates() {
        return IntStream.range(0, NEARBY)
                .boxed()
                .flatMap(i -> Stream.of(spread.get(i), nearby.get(i)))
                .toList();
    }

    /** A point in the user's units. Without noise it repeats a trial only when no other point is left. */
    double[] best(ToDoubleFunction<double[]> score) {
        List<Scored> found = new ArrayList<>();
        for (List<double[]> pool : List.of(spread, nearby)) {
            List<Scored> screened = scored(score, pool);
            found.addAll(screened);
            screened.stream()
                    .filter(start -> isAllowed(start.site()))
                    .limit(CLIMBS)
                    .forEach(start -> found.add(stepwise(score, smooth(score, start.site()))));
        }
        found.sort(BEST_FIRST);
        return space.point(found.stream()
                .map(scored -> space.legal(scored.site()))
                .filter(this::isAllowed)
                .findFirst()
                .orElseGet(() -> InitialDesign.farthest(history, spread)));
    }

    private boolean isAllowed(double[] site) {
        return history.problem.noisy() || !history.tried(site);
    }

    /** Some coordinates lie on a bound, where optima often do. */
    private double[] anywhere(RandomGenerator random) {
        double[] shares = Tabulate.values(space.size(), d -> Math.max(0, Math.min(1, random.nextDouble(-0.05, 1.05))));
        return space.siteAt(shares);
    }

    /** A step of any size from 0.001 to 0.5, along a few dimensions. */
    private double[] near(double[] centre, RandomGenerator random) {
        double[] site = space.legal(centre);
        double size = 0.5 * Math.pow(500, -random.nextDouble());
        for (int d = 0; d < space.size(); d++) {
            if (random.nextInt(space.size()) < 5) {
                space.move(site, d, size * random.nextGaussian(), random);
            }
        }
        return site;
    }

    private static List<Scored> scored(ToDoubleFunction<double[]> score, List<double[]> sites) {
        return sites.stream()
                .map(site -> new Scored(site, score.applyAsDouble(site)))
                .sorted(BEST_FIRST)
                .toList();
    }

    /** Climbs along the ranges as if all were continuous, and rounds. */
    private Scored smooth(ToDoubleFunction<double[]> score, double[] start) {
        double[] site = start.clone();
        double[] ones = Tabulate.filled(ranges.length, 1);
        double[] from = Tabulate.values(ranges, i -> start[i]);
        double[] top = new QuasiNewton(new double[ranges.length], ones, ITERATIONS, TOLERANCE)
                .minimize((at, gradient) -> descent(score, moved(site, at), gradient), from)
                .point();
        double[] legal = space.legal(moved(site, top));
        return new Scored(legal, score.applyAsDouble(legal));
    }

    private double[] moved(double[] site, double[] along) {
        for (int k = 0; k < ranges.length; k++) {
            site[ranges[k]] = along[k];
        }
        return site;
    }

    /** Forward differences, so that plugins need supply no derivatives. */
    private double descent(ToDoubleFunction<double[]> score, double[] site, double[] gradient) {
        double here = score.applyAsDouble(site);
        for (int k = 0; k < ranges.length; k++) {
            double kept = site[ranges[k]];
            site[ranges[k]] += DIFFERENCE_STEP;
            gradient[k] = (here - score.applyAsDouble(site)) / DIFFERENCE_STEP;
            site[ranges[k]] = kept;
        }
        return -here;
    }

    /** Climbs over whole numbers and choices, and so also steps off a trial that rounding has landed on. */
    private Scored stepwise(ToDoubleFunction<double[]> score, Scored start) {
        Scored at = start;
        for (int step = 0; step < ITERATIONS; step++) {
            List<Scored> around = scored(
                    score,
                    space.neighbours(at.site()).stream().filter(this::isAllowed).toList());
            if (around.isEmpty() || (around.get(0).score() <= at.score() && isAllowed(at.site()))) {
                break;
            }
            at = around.get(0);
        }
        return at;
    }
}
